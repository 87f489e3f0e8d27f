import type { GameEvent } from '../model/event';
import type { Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { milestonesOf } from '../rules/milestones';
import { hasMonopoly } from '../rules/property';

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
  private readonly points: TurningPoint[] = [];
  private readonly seatsWithAGroup = new Set<number>();
  private firstHotel?: TurningPoint;
  private greatestRent?: TurningPoint & { amount: number };
  private before?: Table;

  see(table: Table, frame: number, events: GameEvent[]): void {
    const { before = table } = this;
    this.before = { ...table, owners: [...table.owners] };
    const when = { frame, round: before.round, names: table.players.map(({ name }) => name) };
    const group = (kind: 'groupDealt' | 'groupTraded' | 'groupBought', square: number): void => {
      const seat = table.owners[square];
      if (!this.seatsWithAGroup.has(seat)) this.points.push({ ...when, seat, kind, square });
      this.seatsWithAGroup.add(seat);
    };
    if (frame === 0)
      for (const [square] of layoutOf(table.board).streetGroups)
        if (hasMonopoly(table, square)) group('groupDealt', square);

    for (const event of events) {
      if (event.type === 'left') this.points.push({ ...when, seat: event.seat, kind: event.status });
      for (const { kind, seat, squares } of milestonesOf(event, table, before)) {
        if (kind === 'hotel') this.firstHotel ??= { ...when, seat, kind, square: squares[0] };
        if (kind === 'group') group(event.type === 'traded' ? 'groupTraded' : 'groupBought', squares[0]);
      }
      if (event.type !== 'paid') continue;
      const { reason, from, to, square, amount } = event;
      if (reason === 'rent' && amount > (this.greatestRent?.amount ?? 0))
        this.greatestRent = { ...when, seat: to, kind: 'rent', square, payer: from, amount };
    }
  }

  /** In the order in which they happened. */
  get all(): TurningPoint[] {
    return [...this.points, this.firstHotel, this.greatestRent]
      .filter((point) => point !== undefined)
      .sort((one, other) => one.frame - other.frame);
  }
}
