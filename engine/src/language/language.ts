// A message is written once, in English and ICU's syntax, where it is used. That text is its key in a catalogue.

import { IntlMessageFormat } from 'intl-messageformat';

export type Values = Record<string, string | number | boolean>;

/** The engine holds no language of its own: whatever has words to say is handed one. */
export interface Language {
  /** For `Intl`. */
  locale: string;
  t: (english: string, values?: Values, context?: string) => string;
  lookUp: (english: string, context?: string) => string;
  /** The formatter of a text that is already in this language. */
  compile: (text: string) => IntlMessageFormat;
}

export function languageOf(locale: string, lookUp: Language['lookUp']): Language {
  const compiled = new Map<string, IntlMessageFormat>();
  const compile: Language['compile'] = (text) => {
    if (!compiled.has(text)) compiled.set(text, new IntlMessageFormat(text, locale));
    return compiled.get(text)!;
  };
  const t: Language['t'] = (english, values, context) => {
    const text = lookUp(english, context);
    // Most have no blanks, and so a launch need not wait for `Intl` to start.
    return text.includes('{') ? (compile(text).format(values) as string) : text;
  };
  return { locale, t, lookUp, compile };
}

export const IN_ENGLISH = languageOf('en-GB', (english) => english);

/** A message for a constant, which is worded when it is handed a language. */
export type Message = (language: Language, values?: Values) => string;

export function message(english: string): Message {
  return (language, values) => language.t(english, values);
}
