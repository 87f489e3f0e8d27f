// The computer entry's functions, but for those in `matches.ts`. Each checks its arguments.

import * as bots from '../computer/bot';
import * as coach from '../computer/coach/advise';
import * as appraisal from '../computer/coach/appraise';
import * as ruling from '../computer/coach/ruling';
import * as deciding from '../computer/decide';
import * as minds from '../computer/mind';
import type { DecisionContext, Level, Mind, Move } from '../computer/mind';
import * as moods from '../computer/mood';
import * as raising from '../computer/raise';
import { malformedPart, type EstateAction } from '../model/action';
import { isDeed, type Board } from '../model/board';
import { CHARACTERS } from '../model/character';
import type { GameEvent } from '../model/event';
import { MAX_PLAYERS, type Offer, type Table } from '../model/game';
import { OPTIONS, type Rules } from '../model/options';
import { isObject } from '../model/problems';
import * as longRun from '../odds/long-run';
import * as roll from '../odds/roll';
import {
  need,
  needBoard,
  needEvent,
  needFlag,
  needNumber,
  needOneOf,
  needSeat,
  needTable,
  needWhole,
} from './needs';

function needMind(mind: Mind): void {
  need(isObject(mind) && Array.isArray(mind.random), 'mind', mind, 'a mind from createMind');
  needOneOf('mind.level', mind.level, minds.LEVELS);
  if (mind.character !== undefined) needOneOf('mind.character', mind.character, CHARACTERS);
}

function needSeated(level: Level, seat: number, seed: number): void {
  needOneOf('level', level, minds.LEVELS);
  needWhole('seat', seat, 0, MAX_PLAYERS - 1);
  needNumber('seed', seed);
}

export function createMind(level: Level, seat: number, seed: number): Mind {
  needSeated(level, seat, seed);
  return minds.createMind(level, seat, seed);
}

/** A built-in level as a bot. */
export function createLevelBot(level: Level, options: bots.BotOptions, hasMoods = false): bots.Bot {
  needSeated(level, options?.seat, options?.seed);
  needFlag('moods', hasMoods);
  const bot = bots.createLevelBot(level, options, hasMoods);
  return { ...bot, decide: (table) => (needTable(table), bot.decide(table)) };
}

/** The awaited computer player's move, which is always legal. Updates `mind` in place. */
export function decide(table: Table, mind: Mind, context: DecisionContext): Move {
  needTable(table);
  needMind(mind);
  need(Array.isArray(context?.people), 'context.people', context?.people, 'a list by seat');
  return deciding.decide(table, mind, context);
}

/** Tells the computer in `seat` of an event. `table` is as it stood just after the event. */
export function observe(mind: Mind, seat: number, event: GameEvent, table: Table): void {
  needMind(mind);
  needSeat(table, seat);
  needEvent(event);
  moods.observe(mind, seat, event, table);
}

/** It heeds one gesture a round, and each moves it less than the last. */
export function react(mind: Mind, gesture: 'cheer' | 'taunt', table: Table): void {
  needMind(mind);
  needOneOf('gesture', gesture, ['cheer', 'taunt']);
  needTable(table);
  moods.react(mind, gesture, table);
}

export function moodOf(mind: Mind): moods.Mood {
  needNumber('mind.spirits', mind?.spirits);
  return moods.moodOf(mind);
}

/** The coach's move for the awaited player, and why. After a refused offer, pass `mayOffer` as false. */
export function advise(table: Table, mayOffer = true): coach.Advice {
  needTable(table);
  needFlag('mayOffer', mayOffer);
  return coach.advise(table, mayOffer);
}

/** What an offer gains each side, in money, as Hard sees it. A loss is negative. */
export function appraiseOffer(table: Table, offer: Offer): { from: number; to: number } {
  needSeat(table, offer?.from, 'offer.from');
  needSeat(table, offer.to, 'offer.to');
  need(offer.to !== offer.from, 'offer.to', offer.to, 'another seat');
  for (const [side, giver] of [
    ['give', offer.from],
    ['get', offer.to],
  ] as const) {
    const bundle = offer[side];
    const isSound =
      malformedPart({ type: 'offer', to: 0, give: bundle, get: bundle }) === null &&
      bundle.cash >= 0 &&
      bundle.deeds.every((square) => isDeed(table.board.squares[square]) && table.owners[square] === giver);
    need(isSound, `offer.${side}`, bundle, `cash and a list of the deeds of seat ${giver}`);
  }
  return appraisal.appraiseOffer(table, offer);
}

/** The cheapest actions that bring a seat's cash up to `amount`. None if it has that much, or cannot raise it. */
export function planToRaise(table: Table, seat: number, amount: number): EstateAction[] {
  needSeat(table, seat);
  need(typeof amount === 'number' && !Number.isNaN(amount), 'amount', amount, 'a number');
  return raising.planToRaise(table, seat, amount);
}

/** By seat, the chance of winning. */
export function winChances(table: Table): number[] {
  needTable(table);
  return ruling.winChances(table);
}

/** The long-run chance that a roll ends on each square. With `stay`, prisoners roll for a double where they may. */
export function landingOdds(board: Board, rules: Rules, stay = false): longRun.LandingOdds {
  needBoard(board);
  need(isObject(rules), 'rules', rules, 'rules, such as one of PRESETS');
  needOneOf('rules.jail', rules.jail ?? OPTIONS.jail.usual, OPTIONS.jail.choices);
  needFlag('stay', stay);
  return longRun.landingOdds(board, rules, stay);
}

/** By square, where the seat's next roll ends. Being sent to jail, or kept there, counts for the jail square. */
export function nextRollOdds(table: Table, seat: number): number[] {
  needSeat(table, seat);
  return roll.nextRollOdds(table, seat);
}
