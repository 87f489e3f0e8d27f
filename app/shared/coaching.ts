import type { Advice } from '@property-tycoon/engine/computer';
import type { Offer } from '@property-tycoon/engine';
import { coach } from '@property-tycoon/engine/analysis';
import { spoken } from './language';
import type { Entry } from './log';
import type { GameView } from './view';

/** After so many, more offers would only try a partner's patience. */
const REFUSALS_IN_A_TURN = 2;

/** The coach looks back over this many entries, some sixty rounds, so advice costs the same in a game of any length. */
const MEMORY = 2000;

/** A game as its players see it. */
export interface Coached {
  view: Pick<GameView, 'asking' | 'table' | 'setup'>;
  log: Entry[];
}

export function coached({ asking, table, setup }: Coached['view'], log: Entry[]): Coached {
  return { view: { asking, table, setup }, log: log.slice(-MEMORY) };
}

/** A seat's offers that were rejected or countered. */
export function refusedOffers(log: Entry[], seat: number): Offer[] {
  const dealings = log.filter((event) => 'offer' in event);
  return dealings.flatMap(({ type, offer }, index) =>
    type === 'offered' && offer.from === seat && dealings[index + 1]?.type !== 'traded' ? offer : [],
  );
}

/** Null if no person is awaited. */
export function adviceIn({ view: { asking, table, setup }, log }: Coached): Advice | null {
  if (asking === null) return null;
  const thisTurn = log.slice(log.findLastIndex(({ type }) => type === 'turnStarted') + 1);
  const mayOffer = refusedOffers(thisTurn, asking).length < REFUSALS_IN_A_TURN;
  return coach(spoken(), table, { sitters: setup.seats, refused: refusedOffers(log, asking), mayOffer });
}
