import type { Action, Table } from '@property-tycoon/engine';
import { unbuildClearsGroup } from '@property-tycoon/engine/rules';
import { phrase, t } from '../language';
import { describeBundle, money, partyName, placeName } from './phrases';

const PLAIN = {
  roll: phrase('Roll'),
  end: phrase('End your turn'),
  retire: phrase('Retire'),
  buy: phrase('Buy it'),
  pass: phrase('Pass', 'decline to buy or bid'),
  pay: phrase('Pay'),
  draw: phrase('Draw a card'),
  card: phrase('Use your jail card'),
  stay: phrase('Stay in jail'),
  bankrupt: phrase('Declare bankruptcy'),
  accept: phrase('Accept'),
  reject: phrase('Reject'),
  time: phrase('Call time'),
};

function isPlain(action: Action): action is Extract<Action, { type: keyof typeof PLAIN }> {
  return Object.hasOwn(PLAIN, action.type);
}

/** An action as an instruction to the awaited player. */
export function describeAction(table: Table, action: Action): string {
  if (isPlain(action)) return PLAIN[action.type]();
  const place = 'square' in action ? placeName(table.board, action.square) : '';
  switch (action.type) {
    case 'bid':
      return t('Bid {sum}', { sum: money(table.board, action.amount) });
    case 'offer':
      return t('Offer {partner} {give} for {get}', {
        partner: partyName(table, action.to),
        give: describeBundle(table, action.give),
        get: describeBundle(table, action.get),
      });
    case 'build':
      return t('Build on {place}', { place });
    case 'unbuild':
      return unbuildClearsGroup(table, action.square)
        ? t('Sell every building in the group of {place}', { place })
        : t('Sell a building on {place}', { place });
    case 'mortgage':
      return t('Mortgage {place}', { place });
    case 'unmortgage':
      return t('Repay the mortgage on {place}', { place });
    case 'sell':
      return t('Sell {place} to the bank', { place });
  }
}
