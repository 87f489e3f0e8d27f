import type { Board, CardEffect } from '@property-tycoon/engine';
import { flawsOf, type Problem } from '@property-tycoon/engine/internal';
import { groupBy, mapValues } from '../collections';
import { keyOf, tidyText } from './names';
import { boardShape } from './schema';
import { termsOf } from './terms';

/** A card that was not understood has no effect yet, and a `query` that says why. */
export interface DraftCard {
  text: string;
  effect: CardEffect | null;
  query?: string;
  /** The effect that it had, if that was changed and its text could not follow. */
  writtenFor?: CardEffect;
}

/** A board that is being imported or edited, and may not be playable yet. */
export interface Draft extends Omit<Board, 'decks'> {
  decks: Record<string, DraftCard[]>;
}

export function groupsOf({ squares }: Pick<Board, 'squares'>): string[] {
  return [...new Set(squares.flatMap((square) => (square.kind === 'street' ? [square.group] : [])))];
}

/** The draft as a board: tidied, and with a harmless stand-in for each effect that is still to be chosen. */
export function boardOf(draft: Draft): Board {
  const squares = draft.squares.map(({ picture, ...square }) => ({
    ...square,
    ...(picture && { picture }),
    name: tidyText(square.name),
    ...(square.kind === 'street' && { group: tidyText(square.group) }),
  }));
  const groups = groupsOf({ squares });
  const colours = Object.entries(draft.groupColours).map(
    ([group, colour]) => [tidyText(group), colour.toLowerCase()] as const,
  );
  return {
    name: tidyText(draft.name),
    squares,
    stationRents: draft.stationRents,
    utilityMultipliers: draft.utilityMultipliers,
    decks: mapValues(draft.decks, (cards) =>
      cards.map(({ text, effect }) => ({
        text: tidyText(text),
        effect: effect ?? { kind: 'receive', amount: 0 },
      })),
    ),
    deckNames: Object.fromEntries(
      Object.entries(draft.deckNames).flatMap(([deck, name]) =>
        Object.hasOwn(draft.decks, deck) ? [[deck, tidyText(name)]] : [],
      ),
    ),
    groupColours: Object.fromEntries(colours.filter(([group]) => groups.includes(group))),
    ...termsOf(draft),
    ...(draft.picture && { picture: draft.picture }),
  };
}

/** Names that differ only in case or punctuation would be one name in a spreadsheet. */
function clashes(names: string[], part: string): Problem[] {
  return [...groupBy(names, keyOf).values()]
    .filter(({ length }) => length > 1)
    .map(([first, second]) => ({ path: [part], message: `"${first}" and "${second}" are too alike` }));
}

/** What keeps a board out of the library, but for effects that are still to be chosen. */
export function problemsOf(board: Board): Problem[] {
  const issues = boardShape.safeParse(board).error?.issues ?? [];
  if (issues.length > 0)
    return issues.map((issue) => ({
      path: issue.path as Problem['path'],
      message: issue.code === 'invalid_key' ? issue.issues[0].message : issue.message,
    }));
  return [
    ...flawsOf(board),
    ...clashes(groupsOf(board), 'groupColours'),
    ...clashes(Object.values(board.deckNames), 'deckNames'),
  ];
}

export function queriesOf({ decks }: Draft): Problem[] {
  return Object.entries(decks).flatMap(([deck, cards]) =>
    cards.flatMap(({ effect, query }, at) =>
      effect ? [] : [{ path: ['decks', deck, at, 'effect'], message: query ?? 'choose what it does' }],
    ),
  );
}

const PART_NAMES: Record<string, string> = {
  name: 'name',
  group: 'group',
  price: 'price',
  houseCost: 'house cost',
  rents: 'rent',
  amount: 'amount',
  text: 'text',
  steps: 'number of squares',
  turns: 'number of turns',
  times: 'multiple of the rent',
  house: 'amount for a house',
  hotel: 'amount for a hotel',
  salary: 'salary',
  bail: 'bail',
  currency: 'currency',
  stationRents: 'station rent',
  utilityMultipliers: 'utility multiplier',
};

/** The schema's complaints about a single value start with a verb, and leave its name to `explain`. */
export function isAboutOneValue(message: string): boolean {
  return /^(?:must|is|needs|holds) /.test(message);
}

/** A remark as a sentence that names its subject: "Rey Lane: the price must be…". */
export function explain({ squares, deckNames }: Draft, { path, message }: Problem): string {
  const [part, which, card] = path;
  const key = path.findLast((step, at) => typeof step === 'string' && !(at === 1 && part !== 'squares'));
  const about = isAboutOneValue(message) ? `the ${PART_NAMES[String(key)] ?? 'name'} ${message}` : message;
  if (part === 'squares' && typeof which === 'number')
    return `${squares[which].name.trim().slice(0, 60) || `Square ${which + 1}`}: ${about}`;
  if ((part !== 'decks' && part !== 'deckNames') || which === undefined) return about;
  return `${deckNames[which] || 'A deck'}${typeof card === 'number' ? `, card ${card + 1}` : ''}: ${about}`;
}
