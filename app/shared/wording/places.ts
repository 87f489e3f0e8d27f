import type { Board, Square } from '@property-tycoon/engine';
import { keyOf, nearlySame, quoted, wordsOf } from '../boards/names';
import type { Terms } from '../boards/terms';

/** What a card's words are matched against. */
export interface Setting extends Pick<Board, 'squares' | 'deckNames'>, Terms {
  /** The deck that the card is in. */
  deck: string;
  /** The number that the sheet gives to Go. */
  firstPosition: number;
}

export interface Lookup<Value> {
  found?: Value;
  fault?: string;
  /** A liberty taken in finding it. */
  remark?: string;
}

const ROLES: Partial<Record<Square['kind'], string[]>> = {
  go: ['Go', 'Start', 'Beginning'],
  jail: ['Jail', 'Just visiting'],
  freeParking: ['Free Parking'],
};

export function bare(name: string): string {
  return keyOf(name.replace(/^the\s+/i, ''));
}

/** "Azkaban/Just visiting" answers to each of its halves, and "Go to Azkaban" names it too. */
export function namesOf({ name, kind }: Square, { squares }: Setting): string[] {
  if (kind !== 'jail') return [name];
  const senders = squares.flatMap(
    (square) => (square.kind === 'goToJail' && /^go to (.+)/i.exec(square.name)?.[1]) || [],
  );
  return [name, ...name.split(/[/(]| - /).filter((part) => part.trim() !== ''), ...senders];
}

/** The square that words name: exactly, by its role or number, with a slip, or in short. It counts from 1. */
export function placeNamed(words: string, setting: Setting): Lookup<number> {
  const { squares, firstPosition } = setting;
  const where = (
    test: (name: string) => boolean,
    names = (square: Square) => namesOf(square, setting),
  ): number[] => squares.flatMap((square, at) => (names(square).some(test) ? [at + 1] : []));
  const same = (name: string): boolean =>
    [words, words.replace(/ (?:square|space)$/i, '')].map(bare).includes(bare(name));
  const begun = (name: string): boolean =>
    words.length > 3 &&
    `${wordsOf(name).join(' ').replace(/^the /, '')} `.startsWith(`${wordsOf(words).join(' ')} `);
  const number =
    Number(/^(?:(?:square|space|position|tile) (?:number )?)?(\d+)$/i.exec(words)?.[1]) - firstPosition;
  const exact = [
    where((name) => bare(name) === bare(words)),
    squares[number] ? [number + 1] : [],
    where(same, (square) => [square.name, ...(ROLES[square.kind] ?? [])]),
  ];
  const matches =
    exact.find(({ length }) => length > 0) ??
    [where((name) => nearlySame(name, words)), where(begun)].find(({ length }) => length === 1);
  if (!matches) return { fault: `the destination ${quoted(words)} is not on the board` };
  if (matches.length > 1) {
    const numbers = matches.map((to) => to - 1 + firstPosition).join(' or ');
    return { fault: `${quoted(words)} could be square ${numbers}: write "square" and its number` };
  }
  const [found] = matches;
  return exact.includes(matches)
    ? { found }
    : { found, remark: `${quoted(words)} is taken to mean ${squares[found - 1].name}` };
}

/** The deck in "…or take a Chance". */
export function deckToDraw(words: string, { deckNames, deck: own }: Setting): Lookup<string> {
  const decks = Object.keys(deckNames);
  const found =
    decks.find((deck) => bare(deckNames[deck]) === bare(words)) ??
    decks.find((deck) => nearlySame(deckNames[deck], words));
  if (found) return { found };
  const others = decks.filter((deck) => deck !== own);
  return others.length === 1 && /^(?:chance|opportunity(?: knocks)?|(?:an? |another )?card)$/i.test(words)
    ? { found: others[0], remark: `the card to draw is taken to be from ${deckNames[others[0]]}` }
    : { fault: `the deck ${quoted(words)} is not on the board` };
}
