// The names of squares and decks, as cards give them.

import type { Board, Square } from '@property-tycoon/engine';
import { keyOf, nearlySame, quoted, wordsOf } from '../boards/names';
import type { Terms } from '../boards/terms';
import { t } from '../language';
import { eitherOf } from '../words/phrases';
import { meaningsOf, means } from './gloss';
import { sourceOf, type Sentence } from './sentence';
import { BEFORE_SQUARE } from './wordings';

/** What a card's words are matched against: its board, its own deck, and the number that the sheet gives to Go. */
export type Setting = Pick<Board, 'squares' | 'deckNames'> & Terms & { deck: string; firstPosition: number };

/** Something found, perhaps with a remark on a liberty taken, or else why not. */
export type Lookup<Value> = { found?: Value; remark?: string; fault?: string };

const MAX_NAME_WORDS = 20;
/** Each one's mark in a sentence, and what a card may call it whatever its name on the board. */
const ROLES: Partial<Record<Square['kind'], [mark: string, names: RegExp]>> = {
  go: ['@go', /^(?:the )?(?:square )?(?:go|start|beginning)(?: square| space)?$/],
  jail: ['@jail', /^(?:the )?(?:jail|just visiting)(?: square| space)?$/],
  freeParking: ['@pot', /^(?:the )?(?:square )?free parking(?: square| space)?$/],
};
/** The decks that boards usually have, as counterparts of the standard board's two. */
const USUAL_DECKS = ['pot ?luck|community(?: chest)?|chest', 'opportunity(?: knocks)?|chance'].map((names) =>
  RegExp(`^(?:(?:the|an?|cards?|square|deck|of) )*(?:${names})(?: cards?| square| deck)*$`),
);

const BEFORE_NAME = {
  square: new RegExp(`(?:^| )${sourceOf(BEFORE_SQUARE)}$`),
  pot: /\d (?:fine )?(?:to|on|in|into|onto) (?:the )?$/,
  deck: /(?:^| )(?:take|draw|pick) (?:an? )?(?:card )?(?:from |of )?(?:the )?(?:deck )?$/,
};
/** In "Go Kart Lane", the name does not end at "Go". */
const MORE_OF_NAME = /^(?!and|if|then|for|back|free|now|do|collect|with|immediately|directly)[a-z]/;

const withoutArticle = (name: string): string =>
  name.replace(/^(?:(?:the|el|l[aeo]s?|d(?:er|ie|as)) |l['’])/i, '');
const bare = (name: string): string => keyOf(withoutArticle(name));

/** Which of the standard board's decks a name is the counterpart of, or -1. */
export const usualDeck = (name: string): number => USUAL_DECKS.findIndex((usual) => means(name, usual));

/** "Azkaban/Just visiting" answers to each of its halves, and "Go to Azkaban" names it too. */
function namesOf({ name, kind }: Square, { squares }: Setting): string[] {
  if (kind !== 'jail') return [name];
  const sender = squares.find((one) => one.kind === 'goToJail' && /^go to /i.test(one.name))?.name.slice(6);
  return [name, ...name.split(/[/(]| - /), sender ?? ''].filter((part) => part.trim() !== '');
}

/** Makes one word of each name, which may hold any word or stop: "Pay and Display", "St. James's Pl." */
export function markNames(sentence: Sentence, setting: Setting): void {
  const { tokens } = sentence;
  const markOf = (name: string, { kind }: Square): string =>
    (name !== 'justvisiting' && ROLES[kind]?.[0]) || '@';
  const square = setting.squares.flatMap((one) =>
    namesOf(one, setting)
      .map(bare)
      .map((name) => [name, markOf(name, one)]),
  );
  const pot = square.filter(([name, mark]) => mark === '@pot' && name !== 'bank');
  const names = { square, pot, deck: Object.values(setting.deckNames).map((name) => [bare(name), '@deck']) };
  for (let at = 0, before = ''; at < tokens.length; before += `${tokens[at++].word} `) {
    const sort = (['square', 'pot', 'deck'] as const).find((one) => BEFORE_NAME[one].test(before));
    // One foreign word may have become two.
    if (tokens[at].start === tokens[at - 1]?.start) continue;
    for (let length = MAX_NAME_WORDS; sort && length > 0; length--) {
      const run = tokens.slice(at, at + length);
      const [last, key] = [run[run.length - 1], bare(sentence.written(run))];
      const word = names[sort].find(([name]) => name === key)?.[1];
      const isPlain = /^(?:the )?(?:jail|go)$|[.,?]$/.test(run.map((one) => one.word).join(' '));
      if (!word || isPlain || (sort === 'square' && MORE_OF_NAME.test(tokens[at + run.length]?.word ?? '')))
        continue;
      tokens.splice(at, run.length, { word, start: run[0].start, end: last.end });
      break;
    }
  }
}

/** The square that words name: exactly, by its number or role, with a slip, or in short. It counts from 1. */
export function placeNamed(words: string, setting: Setting): Lookup<number> {
  const { squares, firstPosition } = setting;
  const where = (test: (name: string, square: Square) => unknown): number[] =>
    squares.flatMap((square, at) =>
      namesOf(square, setting).some((one) => test(one, square)) ? at + 1 : [],
    );
  const spaced = (name: string): string => `${wordsOf(withoutArticle(name)).join(' ')} `;
  const numbered = /^(?:the )?(?:(?:square|space|position|tile) (?:number )?)?(\d+)$/m;
  const number = Number(numbered.exec(meaningsOf(words).join('\n'))?.[1]);
  const plain = bare(
    withoutArticle(words).replace(/^(?:case|casilla(?: de)?|feld) | (?:square|space)$/i, ''),
  );
  const exact = [
    where((name) => bare(name) === bare(words)),
    squares[number - firstPosition] ? [number - firstPosition + 1] : [],
    where((name, { kind }) => bare(name) === plain || (ROLES[kind] && means(words, ROLES[kind][1]))),
  ].find(({ length }) => length > 0);
  if (exact?.length === 1) return { found: exact[0] };
  const name = quoted(words);
  const numbers = exact && eitherOf(exact.map((to) => String(to - 1 + firstPosition)));
  if (numbers)
    return { fault: t('{name} could be square {numbers}: write "square" and its number', { name, numbers }) };
  const begun = where((one) => words.length > 3 && spaced(one).startsWith(spaced(words)));
  const [found] = [where((one) => nearlySame(one, words)), begun].find(({ length }) => length === 1) ?? [];
  if (!found) return { fault: t('the destination {name} is not on the board', { name }) };
  return { found, remark: t('{name} is taken to mean {square}', { name, square: squares[found - 1].name }) };
}

/** The deck in "…or take a Chance". */
export function deckToDraw(words: string, { deckNames, deck: own }: Setting): Lookup<string> {
  const where = (test: (name: string, deck: string) => unknown): string[] =>
    Object.keys(deckNames).filter((deck) => test(deckNames[deck], deck));
  const [exact] = [
    ...where((name) => bare(name) === bare(words)),
    ...where((name) => nearlySame(name, words)),
  ];
  if (exact) return { found: exact };
  const [usual, others] = [usualDeck(words), where((_, deck) => deck !== own)];
  const isOther = others.length === 1 && (usual >= 0 || /^(?:an? |another )?card$/i.test(words));
  const [found] = [...where((name) => usual >= 0 && usualDeck(name) === usual), ...(isOther ? others : [])];
  if (!found) return { fault: t('the deck {name} is not on the board', { name: quoted(words) }) };
  return { found, remark: t('the card to draw is taken to be from {deck}', { deck: deckNames[found] }) };
}
