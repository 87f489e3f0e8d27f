import { phrase, t } from '../language/messages';
import type { GameEvent } from '../model/event';
import type { Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { hasMonopoly, hotelStep } from '../rules/property';
import { partyName } from '../words/events';
import { isolated, listed, money } from '../words/phrases';

export interface TurningPoint {
  /** The replay's frame just after it. */
  frame: number;
  round: number;
  seat: number;
  text: string;
}

const LEAVING = { bankrupt: phrase('{name} goes bankrupt.'), retired: phrase('{name} retires.') };

const FIRST_GROUP = {
  dealt: phrase('{name} is dealt a first group: {streets}.'),
  traded: phrase('{name} trades for a first group: {streets}.'),
  bought: phrase('{name} completes a first group: {streets}.'),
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
    const point = (seat: number, text: string): TurningPoint => ({ frame, round, seat, text });
    const nameOf = (seat: number): string => partyName(table, seat);
    const placeOf = (square: number): string => isolated(table.board.squares[square].name);

    for (const event of events) {
      if (event.type === 'left') {
        this.milestones.push(point(event.seat, LEAVING[event.status]({ name: nameOf(event.seat) })));
      } else if (event.type === 'paid' && event.reason === 'build' && event.step === hotelStep(table)) {
        const values = { name: nameOf(event.from), street: placeOf(event.square) };
        this.firstHotel ??= point(event.from, t('{name} opens the first hotel, on {street}.', values));
      } else if (
        event.type === 'paid' &&
        event.reason === 'rent' &&
        event.amount > (this.greatestRent?.amount ?? 0)
      ) {
        const text = t('The greatest rent: {payer} pays {payee} {sum} rent for {place}.', {
          payer: nameOf(event.from),
          payee: nameOf(event.to),
          sum: money(table.board, event.amount),
          place: placeOf(event.square),
        });
        this.greatestRent = { ...point(event.to, text), amount: event.amount };
      }
    }

    for (const [square] of layoutOf(table.board).streetGroups) {
      const seat = table.owners[square];
      if (seat < 0 || this.seatsWithAGroup.has(seat) || !hasMonopoly(table, square)) continue;
      this.seatsWithAGroup.add(seat);
      const streets = listed(layoutOf(table.board).setOf[square].map(placeOf));
      const byTrade = events.some(({ type }) => type === 'traded');
      const how = frame === 0 ? 'dealt' : byTrade ? 'traded' : 'bought';
      this.milestones.push(point(seat, FIRST_GROUP[how]({ name: nameOf(seat), streets })));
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
