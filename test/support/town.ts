import { STANDARD_BOARD } from '@property-tycoon/engine';

/** The standard squares and cards in another town, with other money. */
export const TOWN = {
  ...JSON.parse(JSON.stringify(STANDARD_BOARD).replace(/£(\d+)/g, '$1\u00a0kr')),
  name: 'Lillehammer',
  currency: 'kr',
  currencySide: 'after',
  salary: 150,
  bail: 80,
};
