import { THROWS } from '../model/dice';
import type { Play } from '../model/event';
import { isInGame, type Charge, type Dice } from '../model/game';
import { randomBelow } from '../model/random';
import {
  bailCharge,
  release,
  ROLLS_ALLOWED_IN_JAIL,
  sendToJail,
  serveTurn,
  TURNS_MISSED_IN_JAIL,
} from './jail';
import { diceTotal, move } from './landing';
import { auctionLots } from './market';
import { transfer } from './money';
import { isLastRound, leadersOf } from './wealth';

export const DOUBLES_TO_JAIL = 3;

/** Throws the dice, and says whether they show a double. */
function throwDice(play: Play, seat: number): boolean {
  const { chance } = play;
  let dice: Dice | undefined = chance.scriptedDice.length > 0 ? chance.scriptedDice.shift() : undefined;
  if (!dice) {
    const thrown = THROWS[randomBelow(chance.random, THROWS.length)];
    dice = [thrown[0], thrown[1]];
  }
  play.table.dice = dice;
  play.table.cardsDrawn = 0;
  play.emit?.({ type: 'rolled', seat, dice });
  return dice[0] === dice[1];
}

function moveByDice(play: Play, seat: number, next: 'roll' | 'end'): void {
  play.table.next = next;
  if (!move(play, seat, diceTotal(play.table))) proceed(play);
}

export function roll(play: Play, seat: number): void {
  const double = throwDice(play, seat);
  if (double && ++play.table.doubles === DOUBLES_TO_JAIL) {
    sendToJail(play, seat, 'doubles');
    arriveInJail(play, seat);
  } else {
    moveByDice(play, seat, double ? 'roll' : 'end');
  }
}

export function rollInJail(play: Play, seat: number): void {
  const { table } = play;
  if (throwDice(play, seat)) {
    release(play, seat, 'double');
    moveByDice(play, seat, 'end');
  } else if (serveTurn(play, seat) < ROLLS_ALLOWED_IN_JAIL) {
    table.decision = { kind: 'end', seat };
  } else {
    table.charges.push(bailCharge(table, seat));
    table.next = 'leaveJail';
    proceed(play);
  }
}

function arriveInJail(play: Play, seat: number): void {
  if (play.table.rules.jail === 'wait') play.table.decision = { kind: 'jail', seat };
  else endTurn(play);
}

export function buyFreedom(play: Play, seat: number, by: 'bail' | 'card'): void {
  release(play, seat, by);
  if (play.table.rules.jail === 'wait') endTurn(play);
  else play.table.decision = { kind: 'roll', seat };
}

export function settle(play: Play, { from, to, amount, reason, square }: Charge): void {
  if (amount > 0) transfer(play, from, to, amount, reason, square);
}

/** Carries play on from an answered decision to the next one. */
export function proceed(play: Play): void {
  const { table } = play;
  if (table.departed.length === table.players.length - 1) return finish(play);
  if (table.lots?.length && auctionLots(play, table.lots)) return;
  while (table.charges.length > 0) {
    const charge = table.charges.shift()!;
    if (table.players[charge.from].cash < charge.amount) {
      table.decision = { kind: 'debt', seat: charge.from, charge };
      play.emit?.({ type: 'debtOpened', charge });
      return;
    }
    settle(play, charge);
  }
  const seat = table.turn;
  if (!isInGame(table.players[seat])) {
    endTurn(play);
  } else if (table.next === 'leaveJail') {
    release(play, seat, 'bail');
    moveByDice(play, seat, 'end');
  } else if (table.players[seat].status === 'jailed') {
    arriveInJail(play, seat);
  } else {
    table.decision = { kind: table.next, seat };
  }
}

export function endTurn(play: Play): void {
  const { table } = play;
  table.doubles = 0;
  table.next = 'end';
  for (let seat = table.turn + 1; ; seat++) {
    if (seat === table.players.length) {
      if (isLastRound(table)) return finish(play);
      seat = 0;
      table.round++;
    }
    const player = table.players[seat];
    if (!isInGame(player)) continue;
    table.turn = seat;
    play.emit?.({ type: 'turnStarted', seat, round: table.round });
    const missed = player.turnsToMiss !== undefined;
    if (missed) missTurn(play, seat);
    if (player.status === 'jailed' && table.rules.jail === 'wait') {
      if (serveTurn(play, seat) === TURNS_MISSED_IN_JAIL) release(play, seat, 'time');
    } else if (!missed) {
      table.decision = { kind: player.status === 'playing' ? 'roll' : 'jail', seat };
      return;
    }
  }
}

function missTurn(play: Play, seat: number): void {
  const player = play.table.players[seat];
  const left = (player.turnsToMiss ?? 1) - 1;
  if (left > 0) player.turnsToMiss = left;
  else delete player.turnsToMiss;
  play.emit?.({ type: 'turnMissed', seat, left });
}

export function finish(play: Play, winners = leadersOf(play.table)): void {
  play.table.decision = { kind: 'over', seat: null, winners };
  play.emit?.({ type: 'gameOver', winners });
}
