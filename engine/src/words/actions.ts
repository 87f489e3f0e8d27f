import type { Action } from '../model/action';
import type { Table } from '../model/game';
import { unbuildClearsGroup } from '../rules/property';
import { describeBundle, partyName } from './events';
import { isolated, money } from './phrases';

const PLAIN = {
  roll: 'Roll',
  end: 'End your turn',
  retire: 'Retire',
  buy: 'Buy it',
  pass: 'Pass',
  pay: 'Pay',
  draw: 'Draw a card',
  card: 'Use your jail card',
  stay: 'Stay in jail',
  bankrupt: 'Declare bankruptcy',
  accept: 'Accept',
  reject: 'Reject',
  time: 'Call time',
};

/** An action as an instruction to the awaited player. */
export function describeAction(table: Table, action: Action): string {
  const place = 'square' in action ? isolated(table.board.squares[action.square].name) : '';
  switch (action.type) {
    case 'bid':
      return `Bid ${money(table.board, action.amount)}`;
    case 'offer':
      return `Offer ${partyName(table, action.to)} ${describeBundle(table, action.give)} for ${describeBundle(table, action.get)}`;
    case 'build':
      return `Build on ${place}`;
    case 'unbuild':
      return unbuildClearsGroup(table, action.square)
        ? `Sell every building in the group of ${place}`
        : `Sell a building on ${place}`;
    case 'mortgage':
      return `Mortgage ${place}`;
    case 'unmortgage':
      return `Repay the mortgage on ${place}`;
    case 'sell':
      return `Sell ${place} to the bank`;
    case 'roll':
    case 'end':
    case 'retire':
    case 'buy':
    case 'pass':
    case 'pay':
    case 'draw':
    case 'card':
    case 'stay':
    case 'bankrupt':
    case 'accept':
    case 'reject':
    case 'time':
      return PLAIN[action.type];
  }
}
