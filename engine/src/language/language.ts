// A message is written once, in English and ICU's syntax, where it is used. That text is its key in a catalogue.

import { IntlMessageFormat } from 'intl-messageformat';
import { messageKey, type Catalogue, type Values } from './messages';

/** The engine holds no language of its own: whatever has words to say is handed one. */
export interface Language {
  /** For `Intl`. */
  locale: string;
  t: (english: string, values?: Values, context?: string) => string;
}

export function languageOf({ locale, messages }: Catalogue): Language {
  const compiled = new Map<string, IntlMessageFormat>();
  const t: Language['t'] = (english, values, context) => {
    const key = messageKey(english, context);
    const text = Object.hasOwn(messages, key) ? messages[key] : english;
    // Most have no blanks, and so a launch need not wait for `Intl` to start.
    if (!text.includes('{')) return text;
    if (!compiled.has(text)) compiled.set(text, new IntlMessageFormat(text, locale));
    return compiled.get(text)!.format(values) as string;
  };
  return { locale, t };
}

export const IN_ENGLISH = languageOf({ locale: 'en-GB', messages: {} });
