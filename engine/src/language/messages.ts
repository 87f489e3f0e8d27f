// A message is written once, in English and ICU's syntax, where it is used. That text is its key in a catalogue.

import { IntlMessageFormat, type FormatXMLElementFn } from 'intl-messageformat';

export interface Catalogue {
  /** For `Intl`. */
  locale: string;
  /** By `messageKey`. What is missing stays in English. */
  messages: Record<string, string>;
}

export type Values = Record<string, string | number | boolean>;
export type Phrase = (values?: Values) => string;

export const ENGLISH: Catalogue = { locale: 'en-GB', messages: {} };

let catalogue = ENGLISH;
const compiled = new Map<string, IntlMessageFormat>();

/** Sets the language of this thread. Only the desktop game does, so any other program gets English. */
export function speak(chosen: Catalogue): void {
  catalogue = chosen;
  compiled.clear();
}

/** For words that a program will read back, such as those of an exported workbook. */
export function inEnglish<Result>(work: () => Result): Result {
  const spoken = catalogue;
  speak(ENGLISH);
  try {
    return work();
  } finally {
    speak(spoken);
  }
}

export function currentLocale(): string {
  return catalogue.locale;
}

/** A context tells apart two messages that are alike only in English. The separator is gettext's. */
export function messageKey(english: string, context?: string): string {
  return context ? `${context}\u0004${english}` : english;
}

/** The catalogue's text for something that is not a message, such as a card. It is never parsed. */
export function lookUp(english: string, context?: string): string {
  const key = messageKey(english, context);
  return Object.hasOwn(catalogue.messages, key) ? catalogue.messages[key] : english;
}

function compile(text: string): IntlMessageFormat {
  const format = compiled.get(text) ?? new IntlMessageFormat(text, catalogue.locale);
  compiled.set(text, format);
  return format;
}

/** A message in the current language. */
export function t(english: string, values?: Values, context?: string): string {
  const text = lookUp(english, context);
  // Most have no blanks, and so a launch need not wait for `Intl` to start.
  return text.includes('{') ? (compile(text).format(values) as string) : text;
}

/** A message for a constant, which must wait to be worded until it is called. */
export function phrase(english: string, context?: string): Phrase {
  return (values) => t(english, values, context);
}

/** A message whose values and `<tags>` stand for things other than text. */
export function partsOf<Part>(
  english: string,
  values: Record<string, Part | Values[string] | FormatXMLElementFn<Part>>,
  context?: string,
): (string | Part)[] {
  return compile(lookUp(english, context))
    .formatToParts<Part>(values)
    .map(({ value }) => value);
}
