// What the panels show that the table does not hold: the engine keeps only the high bid, and no drawn card.

import type { GameEvent, Table } from '@property-tycoon/engine';
import { isEvent } from '../shared/log';
import type { AuctionView, GameView } from '../shared/view';
import { sceneOf } from './scenes';
import { beatOnShow, shownLength, type Session } from './session';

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

// These two go by the table alone, for a game that opens in the middle of a turn or whose log is damaged.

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

function cardOn({ decision, board }: Table): GameView['card'] {
  if (decision.kind !== 'choice') return null;
  for (const [deck, cards] of Object.entries(board.decks)) {
    const card = cards.findIndex(
      ({ effect }) =>
        effect.kind === 'fineOrDraw' && effect.deck === decision.deck && effect.amount === decision.amount,
    );
    if (card >= 0) return { seat: decision.seat, deck, card };
  }
  return null;
}

export function recentOf(session: Session, table: Table): Pick<GameView, 'auction' | 'card'> {
  const { log } = session;
  const end = shownLength(session);
  let start = end;
  while (start > 0 && !['rolled', 'turnStarted', 'lost'].includes(log[start - 1].type)) start--;
  const events = log.slice(start, end).filter(isEvent);
  const auction = events.reduce(auctionAfter, null);
  const drawn = events.findLast((event) => event.type === 'cardDrawn');
  const isOpened = events.some(({ type }) => type === 'auctionOpened');
  const isOver = auction?.outcome && !beatOnShow(session);
  return {
    auction: isOpened && !isOver ? auction : auctionOn(table),
    card: drawn ? { seat: drawn.seat, deck: drawn.deck, card: drawn.card } : cardOn(table),
  };
}
