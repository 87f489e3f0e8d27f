// The names of squares and decks, as cards give them.

import type { Board, Square } from '@property-tycoon/engine';
import { keyOf, nearlySame, quoted, wordsOf } from '../boards/names';
import type { Terms } from '../boards/terms';
import { t } from '../language';
import { eitherOf } from '../words/phrases';
import { sourceOf } from './patterns';
import type { Sentence } from './sentence';
import { BEFORE_SQUARE, ROLES } from './wordings';

/** What a card's words are matched against: its board, its own deck, and the number that the sheet gives to Go. */
export interface Setting extends Pick<Board, 'squares' | 'deckNames'>, Terms {
  deck: string;
  firstPosition: number;
}

/** Something found, perhaps with a remark on a liberty taken, or else why not. */
export interface Lookup<Value> {
  found?: Value;
  remark?: string;
  fault?: string;
}

const MAX_NAME_WORDS = 20;
const MARKS: Record<string, string | undefined> = { go: '@go', jail: '@jail', freeParking: '@pot' };

const BEFORE_NAME = {
  square: new RegExp(`(?:^| )${sourceOf(BEFORE_SQUARE)}$`),
  pot: /\d (?:fine )?(?:to|on|in|into|onto) (?:the )?$/,
  deck: /(?:^| )(?:take|draw|pick) (?:an? )?(?:card )?(?:from )?(?:the )?$/,
};
/** In "Go Kart Lane", the name does not end at "Go". */
const MORE_OF_NAME = /^(?!and|if|then|for|free|now|do|collect|with|immediately|directly)[a-z]/;

const bare = (name: string): string => keyOf(name.replace(/^the\s+/i, ''));

/** "Azkaban/Just visiting" answers to each of its halves, and "Go to Azkaban" names it too. */
function namesOf({ name, kind }: Square, { squares }: Setting): string[] {
  if (kind !== 'jail') return [name];
  const senders = squares.flatMap(
    (one) => (one.kind === 'goToJail' && /^go to (.+)/i.exec(one.name)?.[1]) || [],
  );
  return [name, ...name.split(/[/(]| - /).filter((part) => part.trim() !== ''), ...senders];
}

/** Makes one word of each name, which may hold any word or stop: "Pay and Display", "St. James's Pl." */
export function markNames(sentence: Sentence, setting: Setting): void {
  const { tokens } = sentence;
  const square = setting.squares.flatMap((one) =>
    namesOf(one, setting).map((name) => [
      bare(name),
      (bare(name) !== 'justvisiting' && MARKS[one.kind]) || '@',
    ]),
  );
  const pot = square.filter(([name, mark]) => mark === '@pot' && name !== 'bank');
  const names = { square, pot, deck: Object.values(setting.deckNames).map((name) => [bare(name), '@deck']) };
  for (let at = 0, before = ''; at < tokens.length; before += `${tokens[at++].word} `) {
    const sort = (['square', 'pot', 'deck'] as const).find((one) => BEFORE_NAME[one].test(before));
    for (let length = MAX_NAME_WORDS; sort && length > 0; length--) {
      const run = tokens.slice(at, at + length);
      const [last, key] = [run[run.length - 1], bare(sentence.written(run))];
      const word = names[sort].find(([name]) => name === key)?.[1];
      if (!word || key === 'jail' || key === 'go' || /^[.,?]$/.test(last.word)) continue;
      if (sort === 'square' && MORE_OF_NAME.test(tokens[at + run.length]?.word ?? '')) continue;
      tokens.splice(at, run.length, { word, start: run[0].start, end: last.end });
      break;
    }
  }
}

/** The square that words name: exactly, by its number or role, with a slip, or in short. It counts from 1. */
export function placeNamed(words: string, setting: Setting): Lookup<number> {
  const { squares, firstPosition } = setting;
  const where = (test: (name: string) => boolean, names = namesOf): number[] =>
    squares.flatMap((square, at) => (names(square, setting).some(test) ? [at + 1] : []));
  const spaced = (name: string): string => `${wordsOf(name).join(' ').replace(/^the /, '')} `;
  const number = Number(/^(?:(?:square|space|position|tile) (?:number )?)?(\d+)$/i.exec(words)?.[1]);
  const keys = [words, words.replace(/ (?:square|space)$/i, '')].map(bare);
  const roles: typeof namesOf = ({ name, kind }) => [name, ...(ROLES[kind] ?? [])];
  const exact = [
    where((name) => bare(name) === keys[0]),
    squares[number - firstPosition] ? [number - firstPosition + 1] : [],
    where((name) => keys.includes(bare(name)), roles),
  ].find(({ length }) => length > 0);
  if (exact?.length === 1) return { found: exact[0] };
  const name = quoted(words);
  const numbers = exact && eitherOf(exact.map((to) => String(to - 1 + firstPosition)));
  if (numbers)
    return { fault: t('{name} could be square {numbers}: write "square" and its number', { name, numbers }) };
  const begun = where((name) => words.length > 3 && spaced(name).startsWith(spaced(words)));
  const [found] = [where((name) => nearlySame(name, words)), begun].find(({ length }) => length === 1) ?? [];
  if (!found) return { fault: t('the destination {name} is not on the board', { name }) };
  return { found, remark: t('{name} is taken to mean {square}', { name, square: squares[found - 1].name }) };
}

/** The deck in "…or take a Chance". */
export function deckToDraw(words: string, { deckNames, deck: own }: Setting): Lookup<string> {
  const decks = Object.keys(deckNames);
  const exact = decks.find((deck) => bare(deckNames[deck]) === bare(words));
  const found = exact ?? decks.find((deck) => nearlySame(deckNames[deck], words));
  if (found) return { found };
  const [other, third] = decks.filter((deck) => deck !== own);
  if (!other || third || !/^(?:chance|opportunity(?: knocks)?|(?:an? |another )?card)$/i.test(words))
    return { fault: t('the deck {name} is not on the board', { name: quoted(words) }) };
  return {
    found: other,
    remark: t('the card to draw is taken to be from {deck}', { deck: deckNames[other] }),
  };
}
