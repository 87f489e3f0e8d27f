import { IN_ENGLISH } from '../language/language';
import type { Action } from '../model/action';
import { bailOf, deedAt, streetAt } from '../model/board';
import type { Auction, Offer, Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { refusalOf } from '../rules/legality';
import { leastBid } from '../rules/market';
import { hasMeans, meansOf } from '../rules/wealth';
import { wordDeal } from '../words/remarks';
import { baselineAction } from './baseline';
import { briskBid } from './brisk-bid';
import { loansOn, worstRent } from './holdings';
import type { Judgement, Trader } from './judgement';
import type { DecisionContext, Mind, Move } from './mind';
import { boldness } from './mood';
import { spareDeeds } from './rules-of-thumb';
import { judgementOf } from './styles';
import { received, reversed } from './trading/deal';
import { propose } from './trading/propose';
import { whyOffer } from './trading/reasons';
import { quote, respond, type Quote } from './trading/respond';

/** `action` if the cash for it is in hand, and otherwise a step towards raising it. */
function afford({ table, seat, judgement }: Trader, amount: number, action: Action): Action {
  return table.players[seat].cash >= amount ? action : judgement.raise(table, seat, amount);
}

function answerAuction(trader: Trader, auction: Auction): Action {
  const { table, seat, mind, context, judgement } = trader;
  const least = leastBid(table, auction);
  const bold = judgement.bidLimit(table, seat, auction.square) * boldness(mind, context);
  const limit = Math.min(Math.floor(bold), meansOf(table, seat));
  if (least > limit) return { type: 'pass' };
  const inHand = Math.max(least, Math.min(limit, table.players[seat].cash));
  return afford(trader, least, {
    type: 'bid',
    amount: judgement.bid(table, seat, briskBid(table, least, inHand), inHand),
  });
}

/** A throw may end back in jail, with no chance to build. So it builds first with cash that no landing could need. */
function buildFromJail({ table, seat, mind, judgement }: Trader): Action | undefined {
  if (!table.rules.manageInJail) return undefined;
  const work = judgement.improve(table, seat, mind.random);
  if (work?.type !== 'build' || refusalOf(table, work)) return undefined;
  const left = table.players[seat].cash - streetAt(table.board, work.square).houseCost;
  return left >= bailOf(table.board) + Math.max(worstRent(table, seat), layoutOf(table.board).averagePrice)
    ? work
    : undefined;
}

function answerJail(trader: Trader): Action {
  const { table, seat, judgement } = trader;
  const { cash, jailCards } = table.players[seat];
  const worth = judgement.freedomWorth(table, seat);
  if (worth > 0 && jailCards.length > 0) return { type: 'card' };
  if (worth >= bailOf(table.board) && cash >= bailOf(table.board)) return { type: 'pay' };
  return { type: table.rules.jail === 'wait' ? 'stay' : 'roll' };
}

function answerDebt(trader: Trader, amount: number): Move {
  const { table, seat, judgement } = trader;
  const pressed = table.players[seat].cash + loansOn(table, spareDeeds(table, seat)) < amount;
  // A rival may pay more for a deed than the bank lends, and so save its buildings or its game.
  const sale = pressed && judgement.speculates ? propose(trader) : undefined;
  return (
    sale ?? {
      action: hasMeans(table, seat, amount) ? afford(trader, amount, { type: 'pay' }) : { type: 'bankrupt' },
    }
  );
}

/** The move that a judgement leads to, for the awaited seat. */
export function decideBy(judgement: Judgement, table: Table, mind: Mind, context: DecisionContext): Move {
  const { decision } = table;
  if (decision.kind === 'over') throw new Error('The game is over, so there is nothing to decide.');
  const { seat } = decision;
  const trader: Trader = { table, seat, mind, context, judgement };
  judgement.listen?.(trader);
  switch (decision.kind) {
    case 'roll':
      return { action: { type: 'roll' } };
    case 'end':
      // Nobody else moves between a turn's start and its end, so the end is the time to spend.
      return (
        (judgement.propose ?? propose)(trader) ?? {
          action: judgement.improve(table, seat, mind.random) ?? { type: 'end' },
        }
      );
    case 'trade':
      return respond(trader, decision);
    case 'buy':
      if (!judgement.buys(table, seat, decision.square, mind.random)) return { action: { type: 'pass' } };
      return { action: afford(trader, deedAt(table.board, decision.square).price, { type: 'buy' }) };
    case 'bid':
      return { action: answerAuction(trader, decision.auction) };
    case 'jail':
      return { action: buildFromJail(trader) ?? answerJail(trader) };
    case 'choice':
      return {
        action: { type: judgement.drawsCard(table, seat, decision.amount, decision.deck) ? 'draw' : 'pay' },
      };
    case 'debt':
      return answerDebt(trader, decision.charge.amount);
  }
}

/** `decide` without the English, which a game that nobody reads has no use for. */
export function decideUnworded(table: Table, mind: Mind, context: DecisionContext): Move {
  const { seat } = table.decision;
  if (seat === null) throw new Error('The game is over, so there is nothing to decide.');
  if (mind.level === 'baseline') return { action: baselineAction(table, seat, mind) };
  return decideBy(judgementOf(mind.level, mind.character), table, mind, context);
}

/** The awaited computer player's move, which is always legal. Updates `mind` in place. */
export function decide(table: Table, mind: Mind, context: DecisionContext): Move {
  const move = decideUnworded(table, mind, context);
  const { action, remark } = move;
  if (!remark) return move;
  const reason = wordDeal(IN_ENGLISH, table, remark);
  if (remark.code !== 'offerAgain' || action.type !== 'offer') return { ...move, reason };
  const { deal, cash } = received({ ...action, from: table.decision.seat! });
  const purpose = wordDeal(IN_ENGLISH, table, whyOffer(table, reversed(deal), -cash));
  return { ...move, reason: `${reason} ${purpose}` };
}

/** What the computer that an offer is meant for would take, or give, for its deeds. Updates `mind` in place. */
export function askPrice(table: Table, offer: Offer, mind: Mind, context: DecisionContext): Quote {
  if (mind.level === 'baseline') throw new Error('The baseline player names no prices.');
  return quote(
    { table, seat: offer.to, mind, context, judgement: judgementOf(mind.level, mind.character) },
    offer,
  );
}
