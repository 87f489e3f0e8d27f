// Ways to play that fit in one sentence. Whatever the sentence leaves open is left to a level, which makes no offers.
import { createLevelBot, planToRaise, winChances } from '../../engine/src/computer';
import { candidateDeals } from '../../engine/src/computer/trading/candidates';
import {
  groupGained,
  offerOf,
  ownersAfter,
  received,
  reversed,
} from '../../engine/src/computer/trading/deal';
import { layoutOf } from '../../engine/src/model/layout';
import { refusalOf } from '../../engine/src/rules/legality';
import { leastBid } from '../../engine/src/rules/market';

const isStreet = (table, square) => table.board.squares[square].kind === 'street';
const holdsNoneOf = (table, seat, square) =>
  isStreet(table, square) &&
  layoutOf(table.board).setOf[square].every((other) => table.owners[other] !== seat);

/** What the coach says that the open offer would add to the seat's chance. */
function gainFromOffer(table, seat) {
  const { deal, cash } = received(table.decision.offer);
  const before = { ...table, decision: table.decision.interrupted };
  const players = table.players.map((player, each) => ({
    ...player,
    cash: player.cash + (each === seat ? -cash : each === deal.partner ? cash : 0),
  }));
  return (
    winChances({ ...before, owners: ownersAfter(table, deal), players })[seat] - winChances(before)[seat]
  );
}

const byTheCoach = (least) => (table, seat) => gainFromOffer(table, seat) > least;
const bringsAGroup = (table) => groupGained(table, received(table.decision.offer).deal) !== undefined;

function bringsAGroupAndCash(table, seat) {
  const { deal, cash } = received(table.decision.offer);
  const [own, theirs] = [table.players[seat].cash - cash, table.players[deal.partner].cash + cash];
  return table.round >= 50 && bringsAGroup(table) && own > theirs;
}

/** A swap that completes a group for each side, with a pound for the computer to name its price against. */
function anySwap(table, seat) {
  const swaps = candidateDeals(table, seat, 1 - seat, false, true).filter(
    (deal) => groupGained(table, reversed(deal)) !== undefined,
  );
  return swaps.length > 0 ? offerOf(swaps[table.round % swaps.length], 0) : undefined;
}

function trick({ level = 'hard', buys, bidsUpTo, accepts, offers }) {
  return ({ seat, seed }) => {
    const base = createLevelBot(level, { seat, seed });
    let [quietRules, offeredIn] = [undefined, 0];
    const afford = (table, amount, action) =>
      table.players[seat].cash >= amount ? action : planToRaise(table, seat, amount)[0];
    return {
      decide(table) {
        const { decision, board } = table;
        if (decision.kind === 'trade') return { type: accepts?.(table, seat) ? 'accept' : 'reject' };
        if (decision.kind === 'buy') {
          const wish = buys?.(table, seat, decision.square);
          if (wish) return afford(table, board.squares[decision.square].price, { type: 'buy' });
          if (wish === false) return { type: 'pass' };
        }
        if (decision.kind === 'bid' && bidsUpTo) {
          const { square } = decision.auction;
          const amount = leastBid(table, decision.auction);
          if (amount <= board.squares[square].price * bidsUpTo(table, seat, square))
            return afford(table, amount, { type: 'bid', amount });
        }
        if (decision.kind === 'end' && offers && offeredIn < table.round) {
          offeredIn = table.round;
          const offer = offers(table, seat);
          if (offer && !refusalOf(table, offer)) return offer;
        }
        if (decision.kind !== 'end' && decision.kind !== 'debt') return base.decide(table);
        return base.decide({ ...table, rules: (quietRules ??= { ...table.rules, trading: false }) });
      },
    };
  };
}

const blocks = (table, seat, square) => holdsNoneOf(table, seat, square) || undefined;

export const TRICKS = {
  'block every group, and take only offers that gain ten points': trick({
    buys: blocks,
    accepts: byTheCoach(0.1),
  }),
  'the same with Normal’s play behind it': trick({ level: 'normal', buys: blocks, accepts: byTheCoach(0.1) }),
  'block every group, and from round 50 take a group that leaves you richer': trick({
    buys: blocks,
    accepts: bringsAGroupAndCash,
  }),
  'bid up to three times the price to block, and never trade': trick({
    buys: blocks,
    bidsUpTo: (table, seat, square) => (holdsNoneOf(table, seat, square) ? 3 : 0),
  }),
  'buy all that you land on, and take any offer of a group': trick({
    buys: () => true,
    accepts: bringsAGroup,
  }),
  'send every deed to auction, and never trade': trick({ buys: () => false }),
  'ask for a swap every turn, and take its price': trick({ offers: anySwap, accepts: bringsAGroup }),
};
