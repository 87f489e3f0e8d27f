import { ESTATE_ACTIONS, isEstateAction, PLAIN_ACTIONS, type Action, type Refusal } from '../model/action';
import { bailOf, deedAt } from '../model/board';
import { isInGame, type Decision, type Table } from '../model/game';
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

/** Whether the open decision takes this kind of action at all. */
function isTimely({ decision: { kind }, rules }: Table, type: Action['type']): boolean {
  switch (type) {
    case 'roll':
      return kind === 'roll' || (kind === 'jail' && rules.jail === 'doubles');
    case 'end':
    case 'buy':
    case 'bid':
      return kind === type;
    case 'retire':
      return kind === 'roll' || kind === 'end';
    case 'pass':
      return kind === 'buy' || kind === 'bid';
    case 'pay':
      return kind === 'choice' || kind === 'jail' || kind === 'debt';
    case 'draw':
      return kind === 'choice';
    case 'card':
      return kind === 'jail';
    case 'stay':
      return kind === 'jail' && rules.jail === 'wait';
    case 'bankrupt':
      return kind === 'debt';
    case 'accept':
    case 'reject':
      return kind === 'trade';
    case 'build':
    case 'unmortgage':
      return kind === 'end' || (rules.buildBeforeRoll && isBeforeRoll(kind, rules));
    case 'unbuild':
    case 'mortgage':
    case 'sell':
      return kind !== 'trade';
    case 'offer':
      return kind === 'end' || kind === 'debt' || kind === 'trade' || isBeforeRoll(kind, rules);
    case 'time':
      return true;
  }
}

function mayWin({ players }: Table, winners: number[]): boolean {
  const inGame = players.filter((player, seat) => winners.includes(seat) && isInGame(player));
  return winners.length > 0 && inGame.length === winners.length;
}

/** The one judge of legality: null if the action is allowed now, and otherwise why not. */
export function refusalOf(table: Table, action: Action): Refusal | null {
  const { decision } = table;
  if (decision.kind === 'over') return { code: 'gameOver' };
  if (
    !isTimely(table, action.type) ||
    (action.type === 'time' && action.winners && !mayWin(table, action.winners))
  )
    return { code: 'wrongMoment', action: action.type, decision: decision.kind };
  const { seat } = decision;
  if (action.type === 'time') return table.timeUp && !action.winners ? { code: 'timeAlreadyUp' } : null;
  if (action.type === 'offer') return offerRefusal(table, seat, action);
  if (isEstateAction(action)) return estateRefusal(table, seat, action);
  switch (decision.kind) {
    case 'buy':
      return action.type === 'buy'
        ? cashRefusal(table, seat, deedAt(table.board, decision.square).price)
        : null;
    case 'bid':
      return action.type === 'bid' ? bidRefusal(table, seat, decision.auction, action.amount) : null;
    case 'jail':
      if (action.type === 'card' && table.players[seat].jailCards.length === 0) return { code: 'noJailCard' };
      return action.type === 'pay' ? cashRefusal(table, seat, bailOf(table.board)) : null;
    case 'debt':
      if (action.type === 'pay') return cashRefusal(table, seat, decision.charge.amount);
      return hasMeans(table, seat, decision.charge.amount) ? { code: 'canStillPay' } : null;
    case 'roll':
    case 'end':
    case 'choice':
    case 'trade':
      return null;
  }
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
