// The names of a sheet's columns and kinds of square, and a player's choice of which column is which.

import type { Square } from '@property-tycoon/engine';
import * as z from 'zod';
import { FILE_LIMITS } from '../board-limits';
import { phrase, t, type Phrase } from '../language';

export const KIND_NAMES: Record<Square['kind'], Phrase> = {
  go: phrase('Go', 'the first square'),
  street: phrase('Street'),
  station: phrase('Station'),
  utility: phrase('Utility'),
  card: phrase('Card'),
  tax: phrase('Tax'),
  jail: phrase('Jail'),
  freeParking: phrase('Free Parking'),
  goToJail: phrase('Go to Jail'),
};

const [deck, action] = [phrase('Deck', 'of cards'), phrase('Action')];
const houses =
  (count: number): Phrase =>
  () =>
    t('{count, plural, one {# house} other {# houses}}', { count });

/** Each one's label, by its name on the command line. That name is also a heading that the importer knows. */
export const COLUMNS = {
  squares: {
    position: phrase('Position'),
    name: phrase('Name'),
    type: phrase('Type', 'of a square'),
    group: phrase('Group'),
    colour: phrase('Colour'),
    action,
    price: phrase('Price'),
    'house-cost': phrase('House cost'),
    rent: phrase('Rent'),
    rent1: houses(1),
    rent2: houses(2),
    rent3: houses(3),
    rent4: houses(4),
    rent5: houses(5),
    hotel: phrase('Hotel'),
    tax: phrase('Tax'),
    deck,
  },
  cards: {
    deck,
    title: phrase('Title', 'of a card'),
    text: phrase('Text', 'of a card'),
    action,
    amount: phrase('Amount'),
    copies: phrase('Copies', 'of a card'),
  },
};

export const LABEL_OF = { ...COLUMNS.squares, ...COLUMNS.cards };
export type ColumnName = keyof typeof LABEL_OF;
export type Holding = keyof typeof COLUMNS;

export const columnChoiceSchema = z.strictObject({
  /** A file's name, a sheet's, or "file:sheet". It may be left out if only one sheet could be meant. */
  sheet: z.string().max(1000).optional(),
  /** The row of the first square or card. */
  firstRow: z.int().min(1).optional(),
  /** From column A on. A null is a column to ignore. */
  columns: z.array(z.enum(Object.keys(LABEL_OF) as ColumnName[]).nullable()).max(FILE_LIMITS.columns),
});
export type ColumnChoice = z.output<typeof columnChoiceSchema>;

/** A sheet whose columns are in doubt, with the importer's best guess. */
export interface ColumnQuestion extends Required<ColumnChoice> {
  holds: Holding;
  /** Whether these are the player's own choices, which did not mend the import. */
  answered: boolean;
  /** The sheet's first rows, with a text for each column. */
  rows: { number: number; texts: string[] }[];
}

export function holdingOf(columns: ColumnChoice['columns']): Holding {
  return columns.some((column) => column && !(column in COLUMNS.cards)) ? 'squares' : 'cards';
}

/** Why a choice will not do, if it will not. */
export function faultIn(columns: ColumnChoice['columns'], holds = holdingOf(columns)): string | undefined {
  const named = columns.filter((column) => column !== null);
  const needed = holds === 'squares' ? 'name' : 'text';
  if (!named.includes(needed)) return t('One column must be {column}.', { column: LABEL_OF[needed]() });
  const stray = named.find((column) => !(column in COLUMNS[holds]));
  if (stray) return t('This kind of table has no column for {column}.', { column: LABEL_OF[stray]() });
  const twice = named.find((column, at) => named.indexOf(column) !== at);
  return twice && t('Only one column can be {column}.', { column: LABEL_OF[twice]() });
}
