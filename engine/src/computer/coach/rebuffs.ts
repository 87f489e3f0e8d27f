// All that the coach and the review remember: which of a player's offers came to nothing.

import type { GameEvent } from '../../model/event';
import type { Offer } from '../../model/game';

/** Some fifty rounds. With a bound, a ruling costs the same in a game of any length. */
export const EVENTS_REMEMBERED = 1500;

/** An offer that was rejected or countered, with no deal between the two players since. */
export interface Rebuff {
  offer: Offer;
  round: number;
}

/** The earliest first. `events` lead up to a table that stands in `round`. */
export function rebuffsOf(events: GameEvent[], seat: number, round: number): Rebuff[] {
  const rebuffs: Rebuff[] = [];
  const reconciled = new Set<number>();
  const partnerIn = ({ from, to }: Offer): number => (from === seat ? to : to === seat ? from : seat);
  let inTurn: Offer[] = [];
  const date = (when: number): void => {
    rebuffs.push(...inTurn.map((offer) => ({ offer, round: when })));
    inTurn = [];
  };
  let earliest = round;
  for (const event of events.slice(-EVENTS_REMEMBERED).reverse()) {
    if (event.type === 'turnStarted') date((earliest = event.round));
    else if (event.type === 'traded') reconciled.add(partnerIn(event.offer));
    else if (event.type === 'offered' && event.offer.from === seat && !reconciled.has(event.offer.to))
      inTurn.push(event.offer);
  }
  date(earliest);
  return rebuffs.reverse();
}

/** Another offer would only try a partner's patience. The wait doubles with each round in which they said no. */
export function isWeary(rebuffs: Rebuff[], partner: number, round: number): boolean {
  const rounds = new Set(rebuffs.filter(({ offer }) => offer.to === partner).map((rebuff) => rebuff.round));
  return round < Math.max(...rounds) + 2 ** rounds.size - 1;
}
