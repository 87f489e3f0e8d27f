// Something to take home for each player.

import { isDouble } from '../model/dice';
import type { GameEvent, PaymentReason } from '../model/event';
import { withLastRents } from './ledger';

type Measure = (event: GameEvent, seat: number) => number;

function money(side: 'from' | 'to', reasons: PaymentReason[], each?: number): Measure {
  return (event, seat) =>
    event.type === 'paid' && event[side] === seat && reasons.includes(event.reason)
      ? (each ?? event.amount)
      : 0;
}

/** Where two fit a player equally well, the earlier is given. */
const MEASURES = {
  landlord: money('to', ['rent']),
  builder: money('from', ['build'], 1),
  dealer: (event, seat) =>
    Number(event.type === 'traded' && [event.offer.from, event.offer.to].includes(seat)),
  bidder: money('from', ['auction'], 1),
  guest: money('from', ['rent']),
  jailbird: (event, seat) => Number(event.type === 'jailed' && event.seat === seat),
  windfall: money('to', ['pot', 'card']),
  doubles: (event, seat) => Number(event.type === 'rolled' && event.seat === seat && isDouble(event.dice)),
  taxpayer: money('from', ['tax', 'fine']),
  walker: (event, seat) => (event.type === 'moved' && event.seat === seat ? Math.abs(event.steps) : 0),
} satisfies Record<string, Measure>;

export interface Award {
  /** `sport` is for a player of whom there is nothing else to tell. */
  kind: keyof typeof MEASURES | 'sport';
  figure: number;
}

/** By seat. Each goes to one player. A winner must lead everyone in it, and a loser only the other losers. */
export function awardsOf(seats: number, winners: number[], log: GameEvent[]): Award[] {
  const events = withLastRents(log);
  const everyone = [...Array(seats).keys()];
  const claims = (Object.keys(MEASURES) as (keyof typeof MEASURES)[]).flatMap((kind) => {
    const figures = everyone.map((seat) =>
      events.reduce((sum, event) => sum + MEASURES[kind](event, seat), 0),
    );
    const ofLosers = figures.filter((_, seat) => !winners.includes(seat));
    const total = figures.reduce((sum, figure) => sum + figure);
    return figures.flatMap((figure, seat) => {
      const hasWon = winners.includes(seat);
      // One jail visit out of one is less remarkable than five out of six.
      const merit = figure / (total + 2);
      return figure === Math.max(...(hasWon ? figures : ofLosers)) ? { kind, seat, figure, merit } : [];
    });
  });
  const awards = everyone.map((): Award => ({ kind: 'sport', figure: 0 }));
  for (const { kind, seat, figure } of claims.sort((one, other) => other.merit - one.merit)) {
    const isFree = awards[seat].kind === 'sport' && !awards.some((award) => award.kind === kind);
    if (isFree && figure > 0) awards[seat] = { kind, figure };
  }
  return awards;
}
