// What a player can say a sheet's columns are, when its headings do not.

import * as z from 'zod';
import { FILE_LIMITS } from '../board-limits';

/** Each as the command line spells it, with a heading that the importer knows. */
export const COLUMNS = {
  squares: {
    position: 'Position',
    name: 'Name',
    type: 'Type',
    group: 'Group',
    colour: 'Colour',
    action: 'Action',
    price: 'Price',
    'house-cost': 'House cost',
    rent: 'Rent',
    rent1: '1 house',
    rent2: '2 houses',
    rent3: '3 houses',
    rent4: '4 houses',
    rent5: '5 houses',
    hotel: 'Hotel',
    tax: 'Tax',
    deck: 'Deck',
  },
  cards: { deck: 'Deck', title: 'Title', text: 'Text', action: 'Action', amount: 'Amount', copies: 'Copies' },
};

export const HEADING_OF = { ...COLUMNS.squares, ...COLUMNS.cards };
export type ColumnName = keyof typeof HEADING_OF;
export type Holding = keyof typeof COLUMNS;

export const columnChoiceSchema = z.strictObject({
  /** A file's name, a sheet's, or "file:sheet". It may be left out if only one sheet could be meant. */
  sheet: z.string().max(1000).optional(),
  /** The row of the first square or card. */
  firstRow: z.int().min(1).optional(),
  /** From column A on. A null is a column to ignore. */
  columns: z.array(z.enum(Object.keys(HEADING_OF) as ColumnName[]).nullable()).max(FILE_LIMITS.columns),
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
  const needed: ColumnName[] = holds === 'squares' ? ['name', 'price', 'rent'] : ['text'];
  const missing = needed.find((column) => !named.includes(column));
  if (missing) return `One column must be ${HEADING_OF[missing]}.`;
  const stray = named.find((column) => !(column in COLUMNS[holds]));
  if (stray) return `A table of ${holds} has no ${HEADING_OF[stray]}.`;
  const twice = named.find((column, at) => named.indexOf(column) !== at);
  return twice && `Only one column can be ${HEADING_OF[twice]}.`;
}
