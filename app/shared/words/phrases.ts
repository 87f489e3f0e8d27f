// Figures, lists and the engine's words, in the language in use.

import * as words from '@property-tycoon/engine/words';
import { currentLocale, spoken } from '../language';

function asSpoken<Given extends unknown[], Said>(
  word: (language: words.Language, ...given: Given) => Said,
): (...given: Given) => Said {
  return (...given) => word(spoken(), ...given);
}

export const describeBundle = asSpoken(words.describeBundle);
export const describeEffect = asSpoken(words.wordEffect);
export const describeEvent = asSpoken(words.wordEvent);
export const describeStep = asSpoken(words.describeStep);
export const explainRefusal = asSpoken(words.wordRefusal);
export const inFigures = asSpoken(words.inFigures);
export const listed = asSpoken(words.listed);
export const money = asSpoken(words.money);
export const partyName = asSpoken(words.partyName);
export const payeeValues = asSpoken(words.payeeValues);
export const percent = asSpoken(words.percent);
export const quoteCard = asSpoken(words.quoteCard);
export const sideOf = asSpoken(words.sideOf);
export const wordCard = asSpoken(words.wordCard);
export const { isolated, placeName } = words;

/** "+12", "−3" or "0": a change in a chance, in percentage points. */
export function points(change: number, places = 0): string {
  const size = inFigures(Math.abs(change * 100), places);
  return size === inFigures(0, places) ? size : `${change < 0 ? '−' : '+'}${size}`;
}

/** "A, B or C". */
export function eitherOf(items: string[]): string {
  return new Intl.ListFormat(currentLocale(), { type: 'disjunction' }).format(items);
}

/** "1 card", "2 cards": for text that stays English, such as the command line's. A message has its own plurals. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
