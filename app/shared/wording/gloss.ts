// The importer reads English, and other languages by putting their words into English first. A line of the glossary is
// `English = Spanish ; French ; German`: regular expressions of whole words, in lower case and without accents.

import GLOSSARY from '../../../assets/languages/glossary.json';
import { unCamelled, wordsOf } from '../boards/names';
import { remembered } from '../boards/remembered';

export const READ_LANGUAGES = ['en', 'es', 'fr', 'de'] as const;
export type ReadLanguage = (typeof READ_LANGUAGES)[number];

/** Stands for a foreign word that the glossary lacks, so that it is never taken for an English one. */
export const UNKNOWN = 'zzz';
const MIN_PART = 3;
/** "l'hôtel" is two words. */
export const ELISION = String.raw`(?<!\p{L})(?:[cdjlmnst]|jusqu|qu|quelqu|lorsqu)['’]`;

/** German may be typed with "ue" for "ü". */
const folded = (text: string, language: ReadLanguage): string =>
  language === 'de' ? text.replaceAll('ß', 'ss').replace(/([aou])e/g, '$1') : text;

const ENTRIES = READ_LANGUAGES.slice(1).map((language, at) =>
  GLOSSARY.flatMap((row): [string[], RegExp][] => {
    const [, english, others] = /^(.*?)=(.*)$/.exec(row) ?? [];
    const source = folded(others.split(';')[at].trim(), language);
    return source ? [[english.split(' ').filter(Boolean), new RegExp(`(?:${source}) `, 'y')]] : [];
  }),
);

/** Most words have no entry, and one search for them all says so quickly. */
const ANY = ENTRIES.map((entries) => new RegExp(entries.map(([, { source }]) => source).join('|'), 'y'));
const ENDS_KNOWN = new RegExp(`(?:${ANY[2].source})$`);

/** The English for the words that begin at a place in a line, and how many they are. The longest entry wins, then the first. */
function lookUp(line: string, from: number, language: ReadLanguage): [string[], number] | undefined {
  const at = READ_LANGUAGES.indexOf(language) - 1;
  const match = (regex: RegExp): string => ((regex.lastIndex = from), regex.exec(line)?.[0] ?? '');
  if (!match(ANY[at])) return undefined;
  const found = ENTRIES[at].map(([, regex]) => match(regex));
  const longest = found.reduce((best, one) => (one.length > best.length ? one : best));
  return [ENTRIES[at][found.indexOf(longest)][0], longest.split(' ').length - 1];
}

/** "Kaufpreis" is "purchase price", and "Südbahnhof" some station. */
const compound = remembered((word): string[] | undefined => {
  if (!ENDS_KNOWN.test(`${word} `)) return undefined;
  const part = (text: string): string[] | undefined => lookUp(`${text} `, 0, 'de')?.[0];
  for (let cut = MIN_PART; cut <= word.length - MIN_PART; cut++) {
    const [start, last] = [word.slice(0, cut), part(word.slice(cut))];
    const first = last && (part(start) ?? part(start.replace(/s$/, '')) ?? compound(start));
    if (last && (first || word.length - cut > MIN_PART)) return [...(first ?? [UNKNOWN]), ...last];
  }
  return undefined;
});

/** Words in English, each with the first and the last of the given words that it stands for. */
export function gloss(given: readonly string[], language: ReadLanguage): [string, number, number][] {
  if (language === 'en') return given.map((word, at) => [word, at, at]);
  const words = given.map((word) => folded(word, language));
  const line = `${words.join(' ')} `;
  const glossed: [string, number, number][] = [];
  for (let at = 0, from = 0; at < words.length;) {
    const [word, known] = [words[at], lookUp(line, from, language)];
    const parts = !known && language === 'de' && word.length < 40 ? compound(word) : undefined;
    const otherwise = /^(?!per$|and$|x$|nth$|NaN$)\p{L}/u.test(word) ? (parts ?? [UNKNOWN]) : [word];
    const [english, count] = known ?? [otherwise, 1];
    for (const one of english) glossed.push([one, at, at + count - 1]);
    for (const used of words.slice(at, (at += count))) from += used.length + 1;
  }
  return glossed;
}

/** What a name or a heading would be in English, were it in each of the `READ_LANGUAGES`. */
export const meaningsOf = remembered((text): string[] => {
  const parted = unCamelled(text.slice(0, 100)).replace(new RegExp(ELISION, 'giu'), '$& ');
  const words = wordsOf(parted.replace(/(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, ' '));
  const glosses = READ_LANGUAGES.map((language) => gloss(words, language));
  return glosses.map((glossed) => glossed.map(([word]) => word).join(' '));
});

/** Whether a text, in any language, has a meaning that fits. */
export const means = (text: string, pattern: RegExp): boolean =>
  meaningsOf(text).some((meaning) => pattern.test(meaning));
