import { bailOf } from '../model/board';
import type { Play } from '../model/event';
import type { CardRef, Charge, Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { finePayee } from './money';

export const TURNS_MISSED_IN_JAIL = 2;
export const ROLLS_ALLOWED_IN_JAIL = 3;

export function sendToJail(play: Play, seat: number, cause: 'square' | 'card' | 'doubles'): void {
  const player = play.table.players[seat];
  player.status = 'jailed';
  player.at = layoutOf(play.table.board).jail;
  player.jailTurns = 0;
  play.emit?.({ type: 'jailed', seat, cause });
}

export function release(play: Play, seat: number, by: 'bail' | 'card' | 'double' | 'time'): void {
  const player = play.table.players[seat];
  player.status = 'playing';
  player.jailTurns = 0;
  play.emit?.({ type: 'freed', seat, by });
}

/** Counts one more turn inside, and returns how many have passed. */
export function serveTurn(play: Play, seat: number): number {
  const turns = ++play.table.players[seat].jailTurns;
  play.emit?.({ type: 'stayedInJail', seat, turns });
  return turns;
}

export function bailCharge(table: Table, seat: number): Charge {
  const square = table.players[seat].at;
  return { from: seat, to: finePayee(table), amount: bailOf(table.board), reason: 'bail', square };
}

export function returnJailCards(play: Play, cards: CardRef[]): void {
  for (const { deck, card } of cards) play.chance.decks[deck].push(card);
}
