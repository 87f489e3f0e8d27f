import type { GameEvent } from '../model/event';
import type { Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { hasMonopoly, hotelStep } from '../rules/property';

type Landmark =
  | { kind: 'bankrupt' | 'retired' }
  /** The game's first hotel, or a street of a player's first group. */
  | { kind: 'hotel' | 'groupDealt' | 'groupTraded' | 'groupBought'; square: number }
  /** The greatest. */
  | { kind: 'rent'; square: number; payer: number; amount: number };

export type TurningPoint = Landmark & {
  /** The replay's frame just after it. */
  frame: number;
  round: number;
  seat: number;
  /** By seat, as they were at the time. */
  names: string[];
};

/** Watches a game frame by frame for its landmarks. Who was ahead is for the review to say. */
export class TurningPoints {
  private readonly milestones: TurningPoint[] = [];
  private readonly seatsWithAGroup = new Set<number>();
  private firstHotel?: TurningPoint;
  private greatestRent?: TurningPoint & { amount: number };
  private round = 1;

  see(table: Table, frame: number, events: GameEvent[]): void {
    // The action was taken in the round that stood before it.
    const { round } = this;
    this.round = table.round;
    const when = { frame, round, names: table.players.map(({ name }) => name) };

    for (const event of events) {
      if (event.type === 'left') this.milestones.push({ ...when, seat: event.seat, kind: event.status });
      if (event.type !== 'paid') continue;
      const { reason, from, to, square, amount } = event;
      if (reason === 'build' && event.step === hotelStep(table))
        this.firstHotel ??= { ...when, seat: from, kind: 'hotel', square };
      if (reason === 'rent' && amount > (this.greatestRent?.amount ?? 0))
        this.greatestRent = { ...when, seat: to, kind: 'rent', square, payer: from, amount };
    }

    for (const [square] of layoutOf(table.board).streetGroups) {
      const seat = table.owners[square];
      if (seat < 0 || this.seatsWithAGroup.has(seat) || !hasMonopoly(table, square)) continue;
      this.seatsWithAGroup.add(seat);
      const byTrade = events.some(({ type }) => type === 'traded');
      const kind = frame === 0 ? 'groupDealt' : byTrade ? 'groupTraded' : 'groupBought';
      this.milestones.push({ ...when, seat, kind, square });
    }
  }

  /** In the order in which they happened. */
  get all(): TurningPoint[] {
    return [...this.milestones, this.firstHotel, this.greatestRent]
      .filter((point) => point !== undefined)
      .sort((one, other) => one.frame - other.frame);
  }
}
