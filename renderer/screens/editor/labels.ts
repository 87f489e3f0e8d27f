// The editor's names for what a sheet, and so `app/shared`, names in English alone.

import type { Square } from '@property-tycoon/engine';
import { phrase, t, type Phrase } from '@property-tycoon/engine/internal';
import type { ColumnName } from '../../../app/shared/boards/columns';

export const KIND_LABELS: Record<Exclude<Square['kind'], 'go'>, Phrase> = {
  street: phrase('Street'),
  station: phrase('Station'),
  utility: phrase('Utility'),
  card: phrase('Card'),
  tax: phrase('Tax'),
  jail: phrase('Jail'),
  freeParking: phrase('Free Parking'),
  goToJail: phrase('Go to Jail'),
};

const HOTEL = 6;

/** For a step in a street's rents. */
export function rentLabel(step: number): string {
  if (step === 0) return t('Base rent');
  return step === HOTEL ? t('Hotel') : t('{count, plural, one {# house} other {# houses}}', { count: step });
}

export const COLUMN_LABELS: Record<ColumnName, Phrase> = {
  position: phrase('Position'),
  name: phrase('Name'),
  type: phrase('Type', 'of a square'),
  group: phrase('Group'),
  colour: phrase('Colour'),
  action: phrase('Action'),
  price: phrase('Price'),
  'house-cost': phrase('House cost'),
  rent: phrase('Rent'),
  rent1: () => rentLabel(1),
  rent2: () => rentLabel(2),
  rent3: () => rentLabel(3),
  rent4: () => rentLabel(4),
  rent5: () => rentLabel(5),
  hotel: () => rentLabel(HOTEL),
  tax: KIND_LABELS.tax,
  deck: phrase('Deck', 'of cards'),
  title: phrase('Title', 'of a card'),
  text: phrase('Text', 'of a card'),
  amount: phrase('Amount'),
  copies: phrase('Copies', 'of a card'),
};
