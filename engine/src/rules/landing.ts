import { salaryOf, type CardEffect } from '../model/board';
import type { Play } from '../model/event';
import { BANK, MAX_CARDS_TO_A_THROW, POT, type Table } from '../model/game';
import { cardCharges, cardRent, cardSteps, effectEntry } from './effects';
import { sendToJail } from './jail';
import { offerForSale } from './market';
import { taxPayee, transfer } from './money';
import { calculateRent, rentWaiver } from './property';

// The functions here that return a boolean say whether they left a decision open. Charges are only queued.

export function diceTotal({ dice }: Table): number {
  return dice ? dice[0] + dice[1] : 0;
}

function walk(play: Play, seat: number, steps: number): void {
  const player = play.table.players[seat];
  const size = play.table.board.squares.length;
  const from = player.at;
  const to = from + steps;
  player.at = to >= 0 && to < size ? to : ((to % size) + size) % size;
  play.emit?.({ type: 'moved', seat, from, to: player.at, steps });
}

/** Moves a token, forwards or backwards, and resolves the square that it ends on. A `card` may raise the rent. */
export function move(play: Play, seat: number, steps: number, card?: CardEffect): boolean {
  const { table } = play;
  const player = table.players[seat];
  const stepsToGo = table.board.squares.length - player.at;
  if (steps < stepsToGo) {
    walk(play, seat, steps);
    return land(play, seat, card);
  }
  // The walk breaks at Go, so that the salary is paid at the moment when it is earned.
  walk(play, seat, stepsToGo);
  player.lapped = true;
  transfer(play, BANK, seat, salaryOf(table.board), 'salary', 0);
  if (steps > stepsToGo) walk(play, seat, steps - stepsToGo);
  else if (table.rules.goBonus > 0) transfer(play, BANK, seat, table.rules.goBonus, 'goBonus', 0);
  return land(play, seat, card);
}

function land(play: Play, seat: number, card?: CardEffect): boolean {
  const { table } = play;
  const square = table.players[seat].at;
  const place = table.board.squares[square];
  play.emit?.({ type: 'landed', seat, square });
  switch (place.kind) {
    case 'street':
    case 'station':
    case 'utility':
      if (table.owners[square] === BANK) return offerForSale(play, seat, square);
      if (table.owners[square] !== seat) chargeRent(play, seat, square, card);
      return false;
    case 'card':
      return drawCard(play, seat, place.deck);
    case 'tax':
      table.charges.push({ from: seat, to: taxPayee(table), amount: place.amount, reason: 'tax', square });
      return false;
    case 'freeParking':
      if (table.pot > 0) transfer(play, POT, seat, table.pot, 'pot', square);
      return false;
    case 'goToJail':
      sendToJail(play, seat, 'square');
      return false;
    case 'go':
    case 'jail':
      return false;
  }
}

function chargeRent(play: Play, seat: number, square: number, card?: CardEffect): void {
  const { table } = play;
  const cause = rentWaiver(table, square);
  if (cause) {
    play.emit?.({ type: 'rentWaived', seat, square, cause });
    return;
  }
  const usual = calculateRent(table, square, diceTotal(table));
  const amount = card ? cardRent(card, usual, diceTotal(table)) : usual;
  table.charges.push({ from: seat, to: table.owners[square], amount, reason: 'rent', square });
}

/** Takes the top card. Returns nothing if the throw has led to all that it may, or players hold the whole deck. */
function takeCard(play: Play, seat: number, deck: string): CardEffect | undefined {
  const drawn = play.table.cardsDrawn ?? 0;
  if (drawn >= MAX_CARDS_TO_A_THROW) return undefined;
  const order = play.chance.decks[deck];
  const card = order.shift();
  if (card === undefined) return undefined;
  play.table.cardsDrawn = drawn + 1;
  const { effect } = play.table.board.decks[deck][card];
  if (effectEntry(effect).kept) play.table.players[seat].jailCards.push({ deck, card });
  else order.push(card);
  play.emit?.({ type: 'cardDrawn', seat, deck, card });
  return effect;
}

export function drawCard(play: Play, seat: number, deck: string): boolean {
  const { table } = play;
  const effect = takeCard(play, seat, deck);
  if (!effect) return false;
  const { at } = table.players[seat];
  const steps = cardSteps(table.board, at, effect);
  if (steps !== null) return move(play, seat, steps, effect);
  for (const charge of cardCharges(table, seat, effect)) table.charges.push(charge);
  return effectEntry(effect).act?.(effect, play, seat) ?? false;
}
