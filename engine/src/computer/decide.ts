import { IN_ENGLISH } from '../language/language';
import type { Action } from '../model/action';
import { bailOf, deedAt, streetAt } from '../model/board';
import type { Auction, Offer, OpenDecision, Table } from '../model/game';
import { hasSmallSums, layoutOf } from '../model/layout';
import { refusalOf } from '../rules/legality';
import { leastBid } from '../rules/market';
import { hasMeans, meansOf } from '../rules/wealth';
import { wordDeal } from '../words/remarks';
import { baselineAction } from './baseline';
import { purseOf } from './hard/bidding';
import { creditOf, inWholeGroup, worstRent } from './holdings';
import type { Judgement, Trader } from './judgement';
import type { DecisionContext, Mind, Move } from './mind';
import { boldness } from './mood';
import { briskBid, JUMP } from './rules-of-thumb';
import { judgementOf } from './styles';
import { received, reversed } from './trading/deal';
import { noteOutcome, turnName } from './trading/memory';
import { propose, putOffer } from './trading/propose';
import { whyOffer } from './trading/reasons';
import { quote, respond, type Quote } from './trading/respond';
import { wayOut } from './way-out';

function stepTowards({ table, seat, judgement }: Trader, amount: number): Action {
  const step = judgement.raise(table, seat, amount);
  // Half of a few coins is not worth borrowing, and a child at the table has never heard of a mortgage.
  const sells = step.type === 'mortgage' && table.rules.sellDeedsToBank && hasSmallSums(table.board);
  return sells ? { ...step, type: 'sell' } : step;
}

/** `action` if the cash for it is in hand, and otherwise a step towards raising it. */
function afford(trader: Trader, amount: number, action: Action): Action {
  return trader.table.players[trader.seat].cash >= amount ? action : stepTowards(trader, amount);
}

function answerAuction(trader: Trader, auction: Auction): Action {
  const { table, seat, mind, context, judgement } = trader;
  const { square } = auction;
  const { cash } = table.players[seat];
  const least = leastBid(table, auction);
  const safe = Math.min(judgement.reading?.safeBid(trader, square) ?? 0, purseOf(table, seat));
  const bold = judgement.bidLimit(table, seat, square) * boldness(mind, context);
  const limit = Math.min(Math.floor(Math.max(bold, safe)), meansOf(table, seat));
  if (least > limit) return { type: 'pass' };
  if (least > cash) return stepTowards(trader, least);
  const inHand = Math.min(limit, cash);
  const brisk = briskBid(table, least, inHand);
  // Once a rival has joined in it can stride towards a bid that they should beat. Beyond that, any bid may be the last.
  const stride = auction.highBidder === null ? 0 : JUMP * Math.floor((safe - least) / (3 * JUMP));
  const amount =
    safe > 0 ? Math.max(brisk, Math.min(inHand, least + stride)) : judgement.bid(table, seat, brisk, inHand);
  judgement.reading?.onBid(trader, square, amount);
  return { type: 'bid', amount };
}

function answerSale(trader: Trader, square: number): Action {
  const { table, seat, mind, judgement } = trader;
  const buys =
    judgement.buys(table, seat, square, mind.random) && !judgement.reading?.prefersAuction(trader, square);
  return buys ? afford(trader, deedAt(table.board, square).price, { type: 'buy' }) : { type: 'pass' };
}

/** A throw may end back in jail, with no chance to build. So it builds first with cash that no landing could need. */
function buildFromJail(trader: Trader): Action | undefined {
  const { table, seat } = trader;
  if (!table.rules.manageInJail) return undefined;
  const work = nextWork(trader);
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
  const pressed = table.players[seat].cash + creditOf(table, seat) < amount;
  // A rival may pay more for a deed than the bank lends, and so save its buildings or its game.
  const sale = pressed && judgement.speculates ? propose(trader) : undefined;
  return (
    sale ?? {
      action: hasMeans(table, seat, amount) ? afford(trader, amount, { type: 'pay' }) : { type: 'bankrupt' },
    }
  );
}

function raisedThisTurn({ raised }: Mind, table: Table): number[] {
  return raised?.turn === turnName(table) ? raised.squares : [];
}

/** Its next piece of work, unless that would undo what it has done in this turn to raise cash. */
function nextWork({ table, seat, mind, judgement }: Trader): Action | undefined {
  const raised = raisedThisTurn(mind, table);
  if (raised.some((square) => inWholeGroup(table, seat, square))) return undefined;
  const work = judgement.improve(table, seat, mind.random);
  return work?.type === 'unmortgage' && raised.includes(work.square) ? undefined : work;
}

function endTurn(trader: Trader): Move {
  const terms = wayOut(trader);
  if (terms) return putOffer(trader, terms, []);
  return (trader.judgement.propose ?? propose)(trader) ?? { action: nextWork(trader) ?? { type: 'end' } };
}

function answer(trader: Trader, decision: OpenDecision): Move {
  const { table, seat, judgement } = trader;
  switch (decision.kind) {
    case 'roll':
      return { action: { type: 'roll' } };
    case 'end':
      // Nobody else moves between a turn's start and its end, so the end is the time to spend.
      return endTurn(trader);
    case 'trade':
      return respond(trader, decision);
    case 'buy':
      return { action: answerSale(trader, decision.square) };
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

/** The move that a judgement leads to, for the awaited seat. */
export function decideBy(judgement: Judgement, table: Table, mind: Mind, context: DecisionContext): Move {
  const { decision } = table;
  if (decision.kind === 'over') throw new Error('The game is over, so there is nothing to decide.');
  const trader: Trader = { table, seat: decision.seat, mind, context, judgement };
  judgement.listen?.(trader);
  noteOutcome(mind, table);
  const move = answer(trader, decision);
  const { action } = move;
  if (action.type === 'mortgage' || action.type === 'unbuild')
    mind.raised = {
      turn: turnName(table),
      squares: [...new Set([...raisedThisTurn(mind, table), action.square])],
    };
  return move;
}

/** The awaited computer player's move, which is always legal. Updates `mind` in place. */
export function decide(table: Table, mind: Mind, context: DecisionContext): Move {
  if (mind.level === 'baseline') return { action: baselineAction(table, mind) };
  const move = decideBy(judgementOf(mind.level, mind.character), table, mind, context);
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
