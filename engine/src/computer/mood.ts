import type { GameEvent, Payment } from '../model/event';
import { isInGame, MAX_PLAYERS, rivalsOf, type Table } from '../model/game';
import { setsCompleted } from '../rules/milestones';
import { worthOf } from '../rules/wealth';
import { MAX_SPIRITS, type DecisionContext, type Mind } from './mind';
import { observeSales } from './trading/memory';

export type Mood = 'delighted' | 'happy' | 'calm' | 'glum' | 'angry';

const STIRRED = 20;
const CARRIED_AWAY = 60;
const KEPT_EACH_TURN = 0.8;
/** For a payment of all that it is worth. A fifth of that already takes it from calm to an extreme. */
const FOR_A_FORTUNE = 300;
const SHIFTS = { setGained: 60, rivalSet: -25, auctionWon: 15, auctionLost: -25, jailed: -25, snubbed: -10 };
const GESTURES = { cheer: 25, taunt: -25 };
/** Each gesture in a game has this share of the effect of the one before. */
const NOVELTY = 0.5;
/** Worth this many times its nearest rival, it is plainly winning. */
const CLEAR_LEAD = 1.25;
const WINDFALLS_AND_BLOWS: Payment['reason'][] = ['rent', 'tax', 'card', 'fine', 'repairs', 'pot'];

/** At its angriest it bids this much above its limit. */
const MAX_EXTRA_BID = 0.15;
/** The profit that it wants from a deal falls by this share at its happiest, and rises by it at its angriest. */
const MAX_MARGIN_SHIFT = 0.5;

export function moodOf({ spirits }: Mind): Mood {
  if (Math.abs(spirits) < STIRRED) return 'calm';
  if (spirits > 0) return spirits < CARRIED_AWAY ? 'happy' : 'delighted';
  return spirits > -CARRIED_AWAY ? 'glum' : 'angry';
}

/** The face that it shows. A winner never looks glum, whatever the last few turns have cost it. */
export function faceOf(mind: Mind, seat: number, table: Table): Mood {
  const mood = moodOf(mind);
  const { decision, players } = table;
  if (!isInGame(players[seat])) return 'glum';
  const rivals = rivalsOf(table, seat);
  if (rivals.length === 0 || (decision.kind === 'over' && decision.winners.includes(seat)))
    return 'delighted';
  if (decision.kind === 'over') return 'glum';
  if (mind.spirits >= 0) return mood;
  const worth = worthOf(table, seat);
  return rivals.every((rival) => worth >= worthOf(table, rival) * CLEAR_LEAD) ? 'calm' : mood;
}

function shift(mind: Mind, amount: number): void {
  mind.spirits = Math.max(-MAX_SPIRITS, Math.min(MAX_SPIRITS, mind.spirits + Math.round(amount)));
}

function noteNewDeeds(mind: Mind, seat: number, event: GameEvent, table: Table): void {
  const completed = setsCompleted(event, table);
  if (completed.some(([square]) => table.owners[square] === seat)) shift(mind, SHIFTS.setGained);
  else if (completed.length > 0) shift(mind, SHIFTS.rivalSet);
}

function notePayment(mind: Mind, seat: number, payment: Payment, table: Table): void {
  const { from, to, amount, reason, square } = payment;
  if (reason === 'auction' && mind.biddingFor === square)
    shift(mind, from === seat ? SHIFTS.auctionWon : SHIFTS.auctionLost);
  if (reason === 'auction' || reason === 'purchase') {
    mind.biddingFor = null;
    noteNewDeeds(mind, seat, payment, table);
  } else if (WINDFALLS_AND_BLOWS.includes(reason) && (from === seat || to === seat)) {
    const share = amount / (worthOf(table, seat) + amount);
    shift(mind, (to === seat ? FOR_A_FORTUNE : -FOR_A_FORTUNE) * share);
  }
}

/** Tells the computer in `seat` of an event, which may move its mood. `table` is as it stood just after the event. */
export function observe(mind: Mind, seat: number, event: GameEvent, table: Table): void {
  observeSales(mind, event, table);
  if (event.type === 'paid') notePayment(mind, seat, event, table);
  if (event.type === 'traded') noteNewDeeds(mind, seat, event, table);
  if (event.type === 'gameOver') shift(mind, (event.winners.includes(seat) ? 2 : -2) * MAX_SPIRITS);
  if (event.type === 'offerRejected' && event.offer.from === seat) shift(mind, SHIFTS.snubbed);
  if (!('seat' in event) || event.seat !== seat) return;
  if (event.type === 'bid' && table.decision.kind === 'bid') mind.biddingFor = table.decision.auction.square;
  if (event.type === 'jailed') shift(mind, SHIFTS.jailed);
  if (event.type === 'left') shift(mind, -2 * MAX_SPIRITS);
  if (event.type === 'turnStarted') shift(mind, Math.trunc(mind.spirits * KEPT_EACH_TURN) - mind.spirits);
}

/** How many questions and offers it will hear from one person. One comes back with each round. */
export const MAX_PATIENCE = 4;

function usedUp({ pestered }: Mind, { round }: Table, person: number): number {
  return pestered ? Math.max(0, pestered.by[person] - Math.max(0, round - pestered.round)) : 0;
}

export function patienceWith(mind: Mind, table: Table, person: number): number {
  return Math.max(0, MAX_PATIENCE - usedUp(mind, table, person));
}

function isBeingPestered(mind: Mind, table: Table): boolean {
  return table.players.some((_, person) => usedUp(mind, table, person) > 0);
}

export function tryPatience(mind: Mind, table: Table, person: number): void {
  const by = Array.from({ length: MAX_PLAYERS }, (_, seat) => usedUp(mind, table, seat));
  by[person] = Math.min(MAX_PATIENCE, by[person] + 1);
  // Going back a round, as a take-back may, must not earn that round's patience twice.
  mind.pestered = { round: Math.max(table.round, mind.pestered?.round ?? 0), by };
}

export function heedsGesture({ gestures }: Mind, table: Table): boolean {
  return table.decision.kind !== 'over' && table.round > (gestures?.round ?? 0);
}

/** A cheer in the middle of haggling is flattery, which it sees through. */
export function isFlattery(mind: Mind, gesture: 'cheer' | 'taunt', table: Table): boolean {
  return gesture === 'cheer' && isBeingPestered(mind, table);
}

/** It heeds one gesture a round, and each moves it less than the last. */
export function react(mind: Mind, gesture: 'cheer' | 'taunt', table: Table): void {
  if (!heedsGesture(mind, table)) return;
  const count = mind.gestures?.count ?? 0;
  mind.gestures = { round: table.round, count: count + 1 };
  if (!isFlattery(mind, gesture, table)) shift(mind, GESTURES[gesture] * NOVELTY ** count);
}

function cheerfulness(mind: Mind, context: DecisionContext): number {
  return context.moods ? mind.spirits / MAX_SPIRITS : 0;
}

/** What its limit at an auction is multiplied by. */
export function boldness(mind: Mind, context: DecisionContext): number {
  return 1 + MAX_EXTRA_BID * Math.max(0, -cheerfulness(mind, context));
}

/** What the profit that it wants from a deal is multiplied by. Always above 0, so no mood makes it take a loss. */
export function stubbornness(mind: Mind, context: DecisionContext): number {
  return 1 - MAX_MARGIN_SHIFT * cheerfulness(mind, context);
}
