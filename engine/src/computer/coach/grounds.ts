// The fact that best explains a plan, for those who want more than a figure.

import { isEstateAction, type Action, type EstateAction, type OfferAction } from '../../model/action';
import { bailOf, deedAt } from '../../model/board';
import type { Decision, Offer, OpenDecision, Table } from '../../model/game';
import { trafficOf } from '../../odds/long-run';
import { rentAtStep } from '../../rules/property';
import { hasMeans, isLastRound } from '../../rules/wealth';
import type { Grounds } from '../../words/advice';
import { EXPERT } from '../expert/expert';
import { expectsBargain } from '../hard/bidding';
import { TUNED } from '../hard/weights';
import { completesGroup, inWholeGroup, wholeGroups } from '../holdings';
import { buildOn } from '../rules-of-thumb';
import { groupGained, received, reversed } from '../trading/deal';
import { chancesOfOffer } from './foresight';

const RAISING: Partial<Record<Decision['kind'], Grounds['code']>> = {
  buy: 'raiseToBuy',
  bid: 'raiseToBid',
  jail: 'raiseForBail',
  debt: 'raiseForDebt',
};

function forWork(
  table: Table,
  { kind, seat }: OpenDecision,
  { type, square }: EstateAction,
  goal: Action,
): Grounds {
  if (type === 'build') {
    const turns = Math.round(1 / Math.max(trafficOf(table.board).visits[square], 0.001));
    return { code: 'build', square, amount: rentAtStep(table, square, table.buildings[square] + 1), turns };
  }
  if (type === 'unmortgage')
    return { code: inWholeGroup(table, seat, square) ? 'repayToBuild' : 'repayToEarn', square };
  if (goal.type === 'offer') return { code: 'borrowToDeal', square, seat: goal.to };
  return { code: RAISING[kind] ?? 'borrowToImprove', square };
}

function forDeed(table: Table, seat: number, square: number, isWanted: boolean): Grounds {
  if (isLastRound(table)) return { code: 'lastDeed', amount: deedAt(table.board, square).price };
  const amount = EXPERT.bidLimit(table, seat, square);
  if (!isWanted) return { code: 'tooDear', amount };
  if (completesGroup(table, seat, square)) return { code: 'completes', square, amount };
  const rival = table.players.findIndex((_, other) => completesGroup(table, other, square));
  return rival >= 0 ? { code: 'blocks', square, seat: rival, amount } : { code: 'earns', amount };
}

function forOffer(table: Table, decision: OpenDecision, { to, give, get }: OfferAction): Grounds {
  const { seat } = decision;
  if (decision.kind === 'debt') {
    const { amount } = decision.charge;
    return { code: hasMeans(table, seat, amount) ? 'sellToPay' : 'sellToSurvive', seat: to, amount };
  }
  const square = groupGained(table, { seat, partner: to, give: give.deeds, get: get.deeds });
  return { code: square === undefined ? 'offerPays' : 'offerCompletes', seat: to, square };
}

function forAnswer(table: Table, offer: Offer, accepts: boolean): Grounds | undefined {
  const { deal } = received(offer);
  const square = groupGained(table, accepts ? deal : reversed(deal));
  if (square !== undefined) return { code: accepts ? 'dealCompletes' : 'dealArms', square, seat: offer.from };
  const { before, after } = chancesOfOffer(table, offer);
  const [own, theirs] = [offer.to, offer.from].map((seat) => after[seat] - before[seat]);
  return !accepts && theirs > own ? { code: 'holdOut', seat: offer.from } : undefined;
}

function forJail(table: Table, seat: number, leaves: boolean): Grounds {
  const amount = EXPERT.freedomWorth(table, seat);
  if (leaves) return { code: 'leaveJail', amount };
  if (amount <= 0) return { code: 'jailIsSafer' };
  return { code: amount < bailOf(table.board) ? 'bailTooDear' : 'noCashForBail', amount };
}

function forEnding(table: Table, seat: number): Grounds {
  if (isLastRound(table)) return { code: 'lastTurn' };
  const canBuild = buildOn(table, wholeGroups(table, seat), table.players[seat].cash);
  return { code: canBuild ? 'holdCash' : 'keepForRents' };
}

/** Sums of money are Expert's reckoning, so they are given only for a move that `isUsual`. */
export function groundsFor(
  table: Table,
  decision: OpenDecision,
  actions: Action[],
  isUsual: boolean,
): Grounds | undefined {
  const [action] = actions;
  const { type } = action;
  const { seat } = decision;
  if (isEstateAction(action)) return forWork(table, decision, action, actions[actions.length - 1]);
  if (action.type === 'offer') return forOffer(table, decision, action);
  switch (decision.kind) {
    case 'roll':
      return { code: 'rollFirst' };
    case 'end':
      return forEnding(table, seat);
    case 'trade':
      return forAnswer(table, decision.offer, type === 'accept');
    case 'debt':
      return { code: type === 'pay' ? 'canPay' : 'cannotPay' };
    case 'buy':
      if (!isUsual) return undefined;
      return type === 'pass' && expectsBargain(table, TUNED, seat, decision.square)
        ? { code: 'bargain' }
        : forDeed(table, seat, decision.square, type === 'buy');
    case 'bid':
      return isUsual ? forDeed(table, seat, decision.auction.square, type === 'bid') : undefined;
    case 'jail':
      return isUsual ? forJail(table, seat, type === 'pay' || type === 'card') : undefined;
    case 'choice':
      return isUsual
        ? { code: type === 'draw' ? 'cardIsCheaper' : 'fineIsCheaper', amount: decision.amount }
        : undefined;
  }
}
