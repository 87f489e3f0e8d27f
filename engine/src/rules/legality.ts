import { ESTATE_ACTIONS, isEstateAction, PLAIN_ACTIONS, type Action, type Refusal } from '../model/action';
import { bailOf, deedAt } from '../model/board';
import { isInGame, type Decision, type OpenDecision, type Table } from '../model/game';
import type { Rules } from '../model/options';
import { estateRefusal } from './estate';
import { bidRefusal, leastBid } from './market';
import { cashRefusal } from './money';
import { deedsOf } from './property';
import { offerRefusal } from './trade';
import { hasMeans } from './wealth';

/** Whether a decision is one at which a player may manage their estate as they may before a roll. */
function isBeforeRoll(kind: Decision['kind'], rules: Rules): boolean {
  return kind === 'roll' || (kind === 'jail' && rules.jail === 'doubles' && !!rules.manageInJail);
}

const ANSWERS: Record<OpenDecision['kind'], Action['type'][]> = {
  roll: ['roll', 'retire'],
  end: ['end', 'retire'],
  buy: ['buy', 'pass'],
  bid: ['bid', 'pass'],
  choice: ['pay', 'draw'],
  jail: ['pay', 'card'],
  debt: ['pay', 'bankrupt'],
  trade: ['accept', 'reject'],
};

/** Whether the open decision takes this kind of action at all. */
function isTimely(kind: OpenDecision['kind'], rules: Rules, type: Action['type']): boolean {
  if (type === 'build' || type === 'unmortgage')
    return kind === 'end' || (rules.buildBeforeRoll && isBeforeRoll(kind, rules));
  if (type === 'unbuild' || type === 'mortgage' || type === 'sell') return kind !== 'trade';
  if (type === 'offer')
    return kind === 'end' || kind === 'debt' || kind === 'trade' || isBeforeRoll(kind, rules);
  if (kind === 'jail' && type === (rules.jail === 'wait' ? 'stay' : 'roll')) return true;
  return type === 'time' || ANSWERS[kind].includes(type);
}

function mayWin({ players }: Table, winners: number[]): boolean {
  const inGame = players.filter((player, seat) => winners.includes(seat) && isInGame(player));
  return winners.length > 0 && inGame.length === winners.length;
}

/** The one judge of legality: null if the action is allowed now, and otherwise why not. */
export function refusalOf(table: Table, action: Action): Refusal | null {
  const { decision } = table;
  if (decision.kind === 'over') return { code: 'gameOver' };
  const hasFalseWinner = action.type === 'time' && action.winners && !mayWin(table, action.winners);
  if (hasFalseWinner || !isTimely(decision.kind, table.rules, action.type))
    return { code: 'wrongMoment', action: action.type, decision: decision.kind };
  const { seat } = decision;
  if (action.type === 'time') return table.timeUp && !action.winners ? { code: 'timeAlreadyUp' } : null;
  if (action.type === 'offer') return offerRefusal(table, seat, action);
  if (isEstateAction(action)) return estateRefusal(table, seat, action);
  if (decision.kind === 'buy' && action.type === 'buy')
    return cashRefusal(table, seat, deedAt(table.board, decision.square).price);
  if (decision.kind === 'bid' && action.type === 'bid')
    return bidRefusal(table, seat, decision.auction, action.amount);
  if (action.type === 'card') return table.players[seat].jailCards.length > 0 ? null : { code: 'noJailCard' };
  if (decision.kind === 'jail' && action.type === 'pay') return cashRefusal(table, seat, bailOf(table.board));
  if (decision.kind !== 'debt') return null;
  if (action.type === 'pay') return cashRefusal(table, seat, decision.charge.amount);
  return hasMeans(table, seat, decision.charge.amount) ? { code: 'canStillPay' } : null;
}

/** What the awaited player may do. The least bid stands for all bids, and offers are too many to list. */
export function legalActions(table: Table): Action[] {
  const { decision } = table;
  if (decision.kind === 'over') return [];
  const candidates: Action[] = PLAIN_ACTIONS.filter((type) => type !== 'time').map((type) => ({ type }));
  if (decision.kind === 'bid') candidates.push({ type: 'bid', amount: leastBid(table, decision.auction) });
  for (const square of deedsOf(table, decision.seat)) {
    candidates.push(...ESTATE_ACTIONS.map((type) => ({ type, square })));
  }
  return candidates.filter((action) => !refusalOf(table, action));
}
