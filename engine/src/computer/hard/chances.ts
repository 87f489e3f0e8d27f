import { bailOf, deedAt, salaryOf, type CardEffect } from '../../model/board';
import { BANK, rivalsOf, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { trafficOf } from '../../odds/long-run';
import { cardCharges, cardRent, cardSteps, effectEntry } from '../../rules/effects';
import { TURNS_MISSED_IN_JAIL } from '../../rules/jail';
import { diceTotal } from '../../rules/landing';
import { mayAcquireDeeds } from '../../rules/property';
import { usualRent } from '../holdings';
import { roundsLeft } from '../horizon';
import type { Weights } from './weights';

/** What landing on a square is worth to `seat`: negative for a rent. */
function landingWorth(table: Table, weights: Weights, seat: number, square: number): number {
  if (table.owners[square] === seat || layoutOf(table.board).setOf[square].length === 0) return 0;
  if (table.owners[square] !== BANK) return -usualRent(table, square);
  const { price } = deedAt(table.board, square);
  return table.players[seat].cash >= price ? price * weights.shopping : 0;
}

/** What a turn at large is worth beyond one spent still, in which the rents of so many `payers` are lost. */
function turnWorth(table: Table, weights: Weights, seat: number, payers: number): number {
  const { visits, wage } = trafficOf(table.board);
  const free = { ...table, players: table.players.with(seat, { ...table.players[seat], status: 'playing' }) };
  let worth = wage;
  for (const square of layoutOf(table.board).deeds) {
    const own = table.owners[square] === seat;
    worth +=
      visits[square] * (own ? payers * usualRent(free, square) : landingWorth(table, weights, seat, square));
  }
  return worth;
}

/** About this share of those who roll for a double end up paying bail all the same. */
const PAY_ANYWAY = 0.6;

export function freedomWorth(table: Table, weights: Weights, seat: number): number {
  const payers = table.rules.activeInJail ? 0 : rivalsOf(table, seat).length;
  const worth =
    turnWorth(table, weights, seat, payers) *
    Math.min(TURNS_MISSED_IN_JAIL, Math.max(0.5, roundsLeft(table)));
  return table.rules.jail === 'doubles' && worth > 0 ? worth + bailOf(table.board) * PAY_ANYWAY : worth;
}

function cardWorth(table: Table, weights: Weights, seat: number, effect: CardEffect): number {
  const { at } = table.players[seat];
  const size = table.board.squares.length;
  const steps = cardSteps(table.board, at, effect);
  if (steps !== null) {
    const to = (at + steps + size) % size;
    // A salary drawn early is not drawn later: what counts is the share of a lap that is skipped.
    const progress = (salaryOf(table.board) * steps) / size;
    const shut = table.owners[to] === BANK && !mayAcquireDeeds(table, seat) && at + steps < size;
    const worth = shut ? 0 : landingWorth(table, weights, seat, to);
    return progress + (worth < 0 ? -cardRent(effect, -worth, diceTotal(table)) : worth);
  }
  const costOfJail = (): number => Math.min(bailOf(table.board), freedomWorth(table, weights, seat));
  const costOfTurn = (): number => turnWorth(table, weights, seat, 0);
  return cardCharges(table, seat, effect).reduce(
    (sum, { to, amount }) => sum + (to === seat ? amount : -amount),
    effectEntry(effect).worth?.(effect, table.board, costOfJail, costOfTurn) ?? 0,
  );
}

/** What an unseen card of a deck is worth on average. */
export function drawWorth(table: Table, weights: Weights, seat: number, deck: string): number {
  const cards = table.board.decks[deck];
  return cards.reduce((sum, { effect }) => sum + cardWorth(table, weights, seat, effect) / cards.length, 0);
}
