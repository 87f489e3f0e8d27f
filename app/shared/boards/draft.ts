import type { Board, CardEffect, Problem } from '@property-tycoon/engine';
import { flawsOf } from '@property-tycoon/engine/rules';
import { groupBy, mapValues } from '../collections';
import { phrase, spoken, t, type Phrase } from '../language';
import { boardShape } from '../schemas/engine';
import { LABEL_OF } from './columns';
import { keyOf, tidyText } from './names';
import { termsOf } from './terms';

/** A card has no effect until one is chosen. A `query` may say why it has none. */
export interface DraftCard {
  text: string;
  effect: CardEffect | null;
  query?: string;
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
        effect: effect ?? { kind: 'nothing' },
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
    .map(([first, second]) => ({
      path: [part],
      message: t('"{first}" and "{second}" are too alike', { first, second }),
    }));
}

/** A complaint of the schema's, about a single value, leaves it to `explain` to say which. */
type Remark = Problem & { ofOneValue?: boolean };

/** What keeps a board out of the library, but for effects that are still to be chosen. */
export function problemsOf(board: Board): Remark[] {
  const issues = boardShape.safeParse(board).error?.issues ?? [];
  if (issues.length > 0)
    return issues.map((issue) => ({
      path: issue.path as Problem['path'],
      message: issue.code === 'invalid_key' ? issue.issues[0].message : issue.message,
      ofOneValue: true,
    }));
  return [
    ...flawsOf(board, spoken()),
    ...clashes(groupsOf(board), 'groupColours'),
    ...clashes(Object.values(board.deckNames), 'deckNames'),
  ];
}

export function queriesOf({ decks }: Draft): Problem[] {
  return Object.entries(decks).flatMap(([deck, cards]) =>
    cards.flatMap(({ effect, query }, at) =>
      effect ? [] : [{ path: ['decks', deck, at, 'effect'], message: query ?? t('choose what it does') }],
    ),
  );
}

const PART_NAMES: Record<string, Phrase | undefined> = {
  ...LABEL_OF,
  houseCost: LABEL_OF['house-cost'],
  rents: LABEL_OF.rent,
  groupColours: LABEL_OF.group,
  deckNames: LABEL_OF.name,
  effect: phrase('Effect'),
  salary: phrase('Salary'),
  bail: phrase('Bail'),
  currency: phrase('Currency'),
  stationRents: phrase('Station rents'),
  utilityMultipliers: phrase('Utility multipliers'),
};

function subjectOf({ squares, deckNames }: Draft, [part, which, card]: Problem['path']): string | undefined {
  if (part === 'squares' && typeof which === 'number')
    return squares[which].name.trim().slice(0, 60) || t('Square {number}', { number: which + 1 });
  if ((part !== 'decks' && part !== 'deckNames') || which === undefined) return undefined;
  const deck = deckNames[which] || t('A deck');
  return typeof card === 'number' ? t('{deck}, card {number}', { deck, number: card + 1 }) : deck;
}

/** A remark after its subject: "Rey Lane (Price): must be…". */
export function explain(draft: Draft, { path, message, ofOneValue }: Remark): string {
  // The second step is a name of the author's, such as a deck's id.
  const key = path.findLast((step, at) => at !== 1 && Object.hasOwn(PART_NAMES, step));
  const [subject, label] = [subjectOf(draft, path), ofOneValue ? PART_NAMES[String(key)]?.() : undefined];
  const about = subject && label ? `${subject} (${label})` : (subject ?? label);
  return about ? `${about}: ${message}` : message;
}
