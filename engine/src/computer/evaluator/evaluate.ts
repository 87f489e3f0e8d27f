import type { Action } from '../../model/action';
import { bailOf, deedAt } from '../../model/board';
import { copyTable, type Table } from '../../model/game';
import { stepInPlace } from '../../rules/step';
import { hasMeans } from '../../rules/wealth';
import { planToRaise } from '../raise';
import { chancesAtAuction } from './auction';
import { chancesWith, judgeOf, TRAINED } from './judge';
import type { Evaluator } from './network';

/**
 * How far a chance typically is from the truth: the root-mean-square error against playouts by Experts, rounded up.
 * `npm run bench:opponents -- error` measures it, and fails if it is more than this.
 */
export const EVALUATOR_ERROR = 0.06;

/** The table after an answer, with `cost` raised for it first as cheaply as can be. */
function answered(from: Table, seat: number, action: Action, cost = 0): Table {
  const table = copyTable(from);
  // Kept cards go back under these decks. Only a debt for bail leads on to a move, and `evaluate` does not pay that.
  const decks = Object.fromEntries(Object.keys(table.board.decks).map((deck) => [deck, []]));
  const play = { table, chance: { random: [], decks, scriptedDice: [] } };
  for (const step of [...planToRaise(table, seat, cost), action]) stepInPlace(play, step);
  return table;
}

/** The tables that the awaited player can choose between without dice or cards, if any must be looked at. */
function choicesAt(table: Table, seat: number): Table[] {
  const { decision } = table;
  const after = (
    type: 'buy' | 'pass' | 'pay' | 'card' | 'stay' | 'bankrupt' | 'accept' | 'reject',
    cost = 0,
  ): Table[] => (hasMeans(table, seat, cost) ? [answered(table, seat, { type }, cost)] : []);
  switch (decision.kind) {
    case 'buy':
      return [...after('buy', deedAt(table.board, decision.square).price), ...after('pass')];
    case 'trade':
      return [...after('reject'), ...after('accept')];
    case 'choice':
      return after('pay');
    case 'debt':
      if (!hasMeans(table, seat, decision.charge.amount)) return after('bankrupt');
      return table.next === 'leaveJail' ? [] : after('pay', decision.charge.amount);
    case 'jail':
      return [
        ...(table.rules.jail === 'wait' ? after('stay') : []),
        ...(table.players[seat].jailCards.length > 0 ? after('card') : after('pay', bailOf(table.board))),
      ];
    case 'roll':
    case 'end':
    case 'bid':
    case 'over':
      return [];
  }
}

/**
 * By seat, the chance of winning among good players. It is exact once the game is over, and 0 for those who are out.
 * An open question is taken as answered in the way that suits the awaited player best.
 * `table` must be at rest on a decision, not one of the tables between a step's events.
 */
export function evaluate(table: Table, evaluator: Evaluator = TRAINED): number[] {
  const { decision } = table;
  if (decision.kind === 'over')
    return table.players.map((_, seat) =>
      decision.winners.includes(seat) ? 1 / decision.winners.length : 0,
    );
  if (decision.kind === 'bid') return chancesAtAuction(table, evaluator, decision.auction);
  const { seat } = decision;
  const outcomes = choicesAt(table, seat).map((choice) => evaluate(choice, evaluator));
  const mayThrow = decision.kind === 'jail' && table.rules.jail === 'doubles';
  if (outcomes.length === 0 || mayThrow) outcomes.push(chancesWith(judgeOf(table, evaluator)));
  return outcomes.reduce((best, chances) => (chances[seat] > best[seat] ? chances : best));
}
