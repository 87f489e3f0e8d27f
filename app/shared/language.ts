// The language that this thread speaks.

import { IN_ENGLISH, languageOf, type Language, type Values } from '@property-tycoon/engine/words';

export interface Catalogue {
  /** For `Intl`. */
  locale: string;
  /** By `messageKey`. What is missing stays in English. */
  messages: Record<string, string>;
}

export type Phrase = (values?: Values) => string;

export const ENGLISH: Catalogue = { locale: IN_ENGLISH.locale, messages: {} };

let inUse = IN_ENGLISH;

/** Only the desktop game calls this, so the command line stays in English. */
export function speak({ locale, messages }: Catalogue): void {
  inUse = languageOf(locale, (english, context) => {
    const key = messageKey(english, context);
    return Object.hasOwn(messages, key) ? messages[key] : english;
  });
}

/** The language in use, for the engine's functions that take one. */
export function spoken(): Language {
  return inUse;
}

export function currentLocale(): string {
  return inUse.locale;
}

/** A context tells apart two messages that are alike only in English. The separator is gettext's. */
export function messageKey(english: string, context?: string): string {
  return context ? `${context}\u0004${english}` : english;
}

/** The catalogue's text for something that is not a message, such as a card. It is never parsed. */
export function lookUp(english: string, context?: string): string {
  return inUse.lookUp(english, context);
}

/** A message in the current language. */
export function t(english: string, values?: Values, context?: string): string {
  return inUse.t(english, values, context);
}

/** A message for a constant, which must wait to be worded until it is called. */
export function phrase(english: string, context?: string): Phrase {
  return (values) => t(english, values, context);
}

/** A message whose values and `<tags>` stand for things other than text. */
export function partsOf<Part>(
  english: string,
  values: Record<string, Part | Values[string] | ((inside: (string | Part)[]) => Part)>,
  context?: string,
): (string | Part)[] {
  return inUse
    .compile(lookUp(english, context))
    .formatToParts<Part>(values)
    .map(({ value }) => value);
}
