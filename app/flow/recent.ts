// What the panels show that the table does not hold: the engine keeps only the high bid, and no drawn card.

import type { GameEvent, Table } from '@property-tycoon/engine';
import type { AuctionView, GameView } from '../shared/view';
import { sceneOf } from './scenes';

export type Recent = Pick<GameView, 'auction' | 'card'>;

export const NOTHING_RECENT: Recent = { auction: null, card: null };

function auctionAfter(auction: AuctionView | null, event: GameEvent): AuctionView | null {
  if (event.type === 'auctionOpened')
    return { square: event.square, bids: {}, out: [], leader: null, outcome: null };
  if (!auction || auction.outcome) return null;
  if (event.type === 'bid')
    return { ...auction, bids: { ...auction.bids, [event.seat]: event.amount }, leader: event.seat };
  if (event.type === 'leftAuction') return { ...auction, out: [...auction.out, event.seat] };
  const scene = sceneOf(event);
  if (scene === 'AUCTION.sold') return { ...auction, outcome: 'sold' };
  return scene === 'AUCTION.unsold' ? { ...auction, outcome: 'unsold' } : auction;
}

export function recentAfter({ auction, card }: Recent, event: GameEvent): Recent {
  return {
    auction: auctionAfter(auction, event),
    card: event.type === 'cardDrawn' ? { seat: event.seat, deck: event.deck, card: event.card } : card,
  };
}

/** The open auction as far as the table tells it, for a game whose record stops early. */
function auctionOn({ decision, players }: Table): AuctionView | null {
  if (decision.kind !== 'bid') return null;
  const { square, bidders, highBid, highBidder } = decision.auction;
  return {
    square,
    bids: highBidder === null ? {} : { [highBidder]: highBid },
    out: [...players.keys()].filter((seat) => !bidders.includes(seat)),
    leader: highBidder,
    outcome: null,
  };
}

/** With nothing left to show, an auction stays only if it is the open decision. */
export function recentAt({ auction, card }: Recent, table: Table): Recent {
  return { card, auction: auction && !auction.outcome ? auction : auctionOn(table) };
}
