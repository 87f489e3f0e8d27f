import { isInGame, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { buildingSaleValue, builtValue, deedValue, mortgageValue } from './property';

/** The most that a bare deed can raise from the bank. */
export function deedMeans(table: Table, square: number): number {
  if (table.rules.sellDeedsToBank) return deedValue(table, square);
  return table.mortgaged[square] ? 0 : mortgageValue(table, square);
}

export function buildingRefunds(table: Table, square: number): number {
  const steps = table.buildings[square];
  return steps === 0 ? 0 : steps * buildingSaleValue(table, square);
}

/** The most cash that a player could hold by dealing with the bank alone. */
export function meansOf(table: Table, seat: number): number {
  let means = table.players[seat].cash;
  for (const square of layoutOf(table.board).deeds) {
    if (table.owners[square] === seat) means += deedMeans(table, square) + buildingRefunds(table, square);
  }
  return means;
}

export function hasMeans(table: Table, seat: number, amount: number): boolean {
  return table.players[seat].cash >= amount || meansOf(table, seat) >= amount;
}

export function worthOf(table: Table, seat: number): number {
  let worth = table.players[seat].cash;
  for (const square of layoutOf(table.board).deeds) {
    if (table.owners[square] === seat) worth += builtValue(table, square);
  }
  return worth;
}

/** Whether the game would end if this round did now. Only a target can be met and then lost again. */
export function isLastRound(table: Table): boolean {
  const { roundLimit, targetWorth, endAtFirstBankruptcy } = table.rules;
  if (table.timeUp || (roundLimit && table.round >= roundLimit)) return true;
  if (endAtFirstBankruptcy && table.players.some(({ status }) => status === 'bankrupt')) return true;
  return !!targetWorth && table.players.some((_, seat) => worthOf(table, seat) >= targetWorth);
}

export interface Standing {
  seat: number;
  /** From 1. Equal worths share a place. */
  place: number;
  worth: number;
}

/** Any winners, then the others still in by worth, then those who are out, the latest first. */
export function ranking(table: Table): Standing[] {
  const { decision } = table;
  const won = (seat: number): number => Number(decision.kind === 'over' && decision.winners.includes(seat));
  const order = (one: Omit<Standing, 'place'>, other: Omit<Standing, 'place'>): number =>
    won(other.seat) - won(one.seat) || other.worth - one.worth;
  const survivors = table.players
    .flatMap((player, seat) => (isInGame(player) ? [{ seat, worth: worthOf(table, seat) }] : []))
    .sort(order);
  return [
    ...survivors.map((one) => ({
      ...one,
      place: survivors.findIndex((other) => order(one, other) === 0) + 1,
    })),
    ...table.departed
      .toReversed()
      .map((seat, index) => ({ seat, worth: 0, place: survivors.length + index + 1 })),
  ];
}

/** Those who would win if the game ended now. */
export function leadersOf(table: Table): number[] {
  return ranking(table).flatMap(({ seat, place }) => (place === 1 ? [seat] : []));
}
