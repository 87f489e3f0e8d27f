// The package has no types. These are the parts in use.
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', listener: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (value: string) => void): this;
    write(xml: string): this;
    end(): void;
  }
}
