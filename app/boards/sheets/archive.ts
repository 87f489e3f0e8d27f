import { decodeXML } from 'entities/decode';
import { Unzip, UnzipInflate, unzipSync, type UnzipFile } from 'fflate';
import { posix } from 'node:path';
import { Parser } from 'saxen';
import { FILE_LIMITS } from '../../shared/board-limits';
import { MEGABYTE } from '../../shared/file-size';
import { Allowance, checkLimit } from './limits';

/** Deflate grows a chunk about a thousandfold at most, which bounds the memory in use. */
const CHUNK_BYTES = 4096;

/** Hears one XML part of the archive. Tags come without their namespace prefix. */
export interface XmlListener {
  /** Elements that need not be parsed at all. */
  skip?: RegExp;
  open?(tag: string, attributes: () => Record<string, string | undefined>): void;
  /** The text of each cell or shared string, without its phonetic guides. */
  value?(text: string): void;
}

function streamXml(file: string, part: UnzipFile, listener: XmlListener, allowance: Allowance): void {
  const decoder = new TextDecoder();
  const open: string[] = [];
  let [sinceTag, value] = [0, ''];
  const gather = (text: string): void => {
    const isValue = (open.at(-1) === 't' || open.at(-1) === 'v') && open.at(-2) !== 'rPh';
    if (isValue && value.length <= FILE_LIMITS.cellLength) value += text;
  };
  const parser = new Parser()
    .on('openTag', (name, attributes) => {
      const tag = name.slice(name.indexOf(':') + 1);
      sinceTag = 0;
      checkLimit(file, 'depth', open.push(tag));
      listener.open?.(tag, attributes);
    })
    .on('closeTag', () => {
      const tag = open.pop();
      if (tag !== 'c' && tag !== 'si') return;
      listener.value?.(
        value.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number(`0x${code}`))),
      );
      value = '';
    })
    // The parser's own decoder breaks characters outside the basic plane, such as emoji.
    .on('text', (text) => gather(decodeXML(text)))
    .on('cdata', gather);
  let failure: Error | undefined;
  part.ondata = (error, chunk, final) => {
    // The unzipper catches what is thrown here, and hands it back as an error.
    if (error) throw (failure ??= error);
    allowance.take('unpacked', chunk.length / MEGABYTE);
    if (sinceTag > MEGABYTE) checkLimit(file, 'cellLength', sinceTag);
    const xml = decoder.decode(chunk, { stream: !final });
    const kept = listener.skip ? xml.replace(listener.skip, '') : xml;
    sinceTag += kept.length;
    parser.write(kept);
    if (final) parser.end();
  };
  part.start();
}

/** Names differ in their case and their slashes. */
const plain = (name: string): string => posix.join('/', name.replaceAll('\\', '/')).toLowerCase();

export class Archive {
  readonly parts: string[] = [];

  /** One that admits to being too large is refused unopened. */
  constructor(
    readonly file: string,
    private readonly bytes: Uint8Array,
  ) {
    const allowance = new Allowance(file);
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        allowance.take('unpacked', originalSize / MEGABYTE);
        checkLimit(file, 'parts', this.parts.push(name));
        return false;
      },
    });
  }

  /** Streams each part that has a listener, without ever holding the whole of one. */
  read(listeners: [part: string, XmlListener][]): void {
    const { file, bytes } = this;
    const unread = new Map(listeners);
    const allowance = new Allowance(file);
    const unzip = new Unzip((part) => {
      const listener = unread.get(part.name);
      unread.delete(part.name);
      if (listener) streamXml(file, part, listener, allowance);
    });
    unzip.register(UnzipInflate);
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    if (unread.size > 0) throw new Error('a part is missing');
  }

  /** The parts that a part refers to, or that the package does. */
  relationsOf(owner: string): { id?: string; type: string; part: string }[] {
    const byName = new Map(this.parts.map((part) => [plain(part), part]));
    const { dir, base } = posix.parse(plain(owner));
    const list = byName.get(posix.join(dir, '_rels', `${base}.rels`));
    const found: ReturnType<Archive['relationsOf']> = [];
    const open: XmlListener['open'] = (_, attributes) => {
      const { Id, Type = '', Target = '' } = attributes();
      const part = byName.get(plain(/^[\\/]/.test(Target) ? Target : `${dir}/${Target}`));
      if (part && found.length < byName.size)
        found.push({ id: Id, type: posix.basename(Type).toLowerCase(), part });
    };
    if (list) this.read([[list, { open }]]);
    return found;
  }
}
