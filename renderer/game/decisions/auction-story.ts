import type { GameEvent } from '@property-tycoon/engine/internal';
import type { ShownGame } from '../../state/game';
import { isAside } from '../common/panels';

/** An auction as far as it has been shown. */
export interface AuctionStory {
  square: number;
  /** By seat, the latest bid. */
  bids: Map<number, number>;
  gone: Set<number>;
  leader: number | null;
  outcome: 'sold' | 'unsold' | null;
}

function outcomeOf(event: GameEvent | undefined): AuctionStory['outcome'] {
  if (event?.type === 'paid' && event.reason === 'auction') return 'sold';
  return event?.type === 'unsold' && event.cause === 'noBids' ? 'unsold' : null;
}

/** Read from the log, since the engine keeps only the high bid and forgets the auction as the gavel falls. */
export function auctionIn({ view, log }: ShownGame): AuctionStory | null {
  const outcome = outcomeOf(view.beat?.event);
  const story: Omit<AuctionStory, 'square'> = { bids: new Map(), gone: new Set(), leader: null, outcome };
  for (let index = log.length - (outcome ? 2 : 1); index >= 0; index--) {
    const event = log[index];
    if (event.type === 'auctionOpened') return { ...story, square: event.square };
    if (event.type === 'bid') {
      story.leader ??= event.seat;
      if (!story.bids.has(event.seat)) story.bids.set(event.seat, event.amount);
    } else if (event.type === 'leftAuction') story.gone.add(event.seat);
    else if (!isAside(event)) break;
  }
  return null;
}
