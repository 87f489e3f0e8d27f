// The ways of answering a decision that are worth comparing, for the coach and the review alike.

import type { Action } from '../../model/action';
import { bailOf, deedAt } from '../../model/board';
import { copyTable, type Table } from '../../model/game';
import { seededRandom } from '../../model/random';
import { manageEstate } from '../../rules/estate';
import { refusalOf } from '../../rules/legality';
import { leastBid } from '../../rules/market';
import { HARD } from '../hard/hard';
import { planToRaise } from '../raise';
import { expectedAfter, tableAfter, winChances } from './foresight';

export interface Plan {
  /** Any work on the estate comes first, and the answer or the offer last. */
  actions: Action[];
  /** The awaited player's chance of winning after it. */
  chance: number;
}

export function bestOf(plans: Plan[]): Plan {
  return plans.reduce((best, plan) => (plan.chance > best.chance ? plan : best));
}

/** All the building and repaying that Hard would do before ending this turn. */
function improvements(from: Table, seat: number): Action[] {
  const table = copyTable(from);
  const random = seededRandom(0);
  const actions: Action[] = [];
  for (let work; (work = HARD.improve(table, seat, random));) {
    manageEstate({ table }, seat, work);
    actions.push(work);
  }
  return actions;
}

function answersAt(table: Table, seat: number): Action[][] {
  const { decision } = table;
  const paying = (amount: number, action: Action): Action[] => [...planToRaise(table, seat, amount), action];
  switch (decision.kind) {
    case 'end': {
      const work = improvements(table, seat);
      return work.length > 0 ? [[{ type: 'end' }], [...work, { type: 'end' }]] : [[{ type: 'end' }]];
    }
    case 'buy':
      return [[{ type: 'pass' }], paying(deedAt(table.board, decision.square).price, { type: 'buy' })];
    case 'bid': {
      const amount = leastBid(table, decision.auction);
      return [[{ type: 'pass' }], paying(amount, { type: 'bid', amount })];
    }
    case 'trade':
      return [[{ type: 'reject' }], [{ type: 'accept' }]];
    case 'jail':
      return [
        [{ type: table.rules.jail === 'wait' ? 'stay' : 'roll' }],
        table.players[seat].jailCards.length > 0
          ? [{ type: 'card' }]
          : paying(bailOf(table.board), { type: 'pay' }),
      ];
    case 'choice':
      return [[{ type: 'pay' }], [{ type: 'draw' }]];
    case 'debt':
      return [paying(decision.charge.amount, { type: 'pay' }), [{ type: 'bankrupt' }]];
    case 'roll':
    case 'over':
      return [];
  }
}

/** Every legal answer for the awaited `seat` that needs no deal. The first is the one that does least. */
export function plansAt(table: Table, seat: number): Plan[] {
  if (table.decision.kind === 'roll')
    return [{ actions: [{ type: 'roll' }], chance: winChances(table)[seat] }];
  return answersAt(table, seat).flatMap((actions) => {
    const [ready, answer] = [tableAfter(table, actions.slice(0, -1)), actions[actions.length - 1]];
    return refusalOf(ready, answer) ? [] : { actions, chance: expectedAfter(ready, answer)[seat] };
  });
}
