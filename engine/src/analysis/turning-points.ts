import type { GameEvent } from '../model/event';
import type { Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { hasMonopoly, hotelStep } from '../rules/property';
import { describeEvent, partyName } from '../words/events';
import { isolated, listed } from '../words/phrases';

export interface TurningPoint {
  /** The replay's frame just after it. */
  frame: number;
  round: number;
  seat: number;
  text: string;
}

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
    const point = (seat: number, text: string): TurningPoint => ({ frame, round, seat, text });
    const nameOf = (seat: number): string => partyName(table, seat);

    for (const event of events) {
      if (event.type === 'left') {
        const verb = event.status === 'bankrupt' ? 'goes bankrupt' : 'retires';
        this.milestones.push(point(event.seat, `${nameOf(event.seat)} ${verb}.`));
      } else if (event.type === 'paid' && event.reason === 'build' && event.step === hotelStep(table)) {
        const street = isolated(table.board.squares[event.square].name);
        this.firstHotel ??= point(event.from, `${nameOf(event.from)} opens the first hotel, on ${street}.`);
      } else if (
        event.type === 'paid' &&
        event.reason === 'rent' &&
        event.amount > (this.greatestRent?.amount ?? 0)
      ) {
        const text = `The greatest rent: ${describeEvent(table, event)}`;
        this.greatestRent = { ...point(event.to, text), amount: event.amount };
      }
    }

    for (const [square] of layoutOf(table.board).streetGroups) {
      const seat = table.owners[square];
      if (seat < 0 || this.seatsWithAGroup.has(seat) || !hasMonopoly(table, square)) continue;
      this.seatsWithAGroup.add(seat);
      const streets = listed(
        layoutOf(table.board).setOf[square].map((at) => isolated(table.board.squares[at].name)),
      );
      const byTrade = events.some(({ type }) => type === 'traded');
      const how = frame === 0 ? 'is dealt' : byTrade ? 'trades for' : 'completes';
      this.milestones.push(point(seat, `${nameOf(seat)} ${how} a first group: ${streets}.`));
    }
  }

  /** In the order in which they happened. */
  get all(): TurningPoint[] {
    return [...this.milestones, this.firstHotel, this.greatestRent]
      .flatMap((point) =>
        point ? [{ frame: point.frame, round: point.round, seat: point.seat, text: point.text }] : [],
      )
      .sort((one, other) => one.frame - other.frame);
  }
}
