// The computer entry's functions, but for those in `matches.ts`.

import * as bots from '../computer/bot';
import * as coach from '../computer/coach/advise';
import * as ruling from '../computer/coach/ruling';
import * as deciding from '../computer/decide';
import * as minds from '../computer/mind';
import { CHARACTERS, type Level, type Mind } from '../computer/mind';
import * as moods from '../computer/mood';
import * as raising from '../computer/raise';
import { readAction } from '../model/action';
import { MAX_PLAYERS } from '../model/game';
import { OPTIONS } from '../model/options';
import { isObject } from '../model/problems';
import * as longRun from '../odds/long-run';
import * as roll from '../odds/roll';
import { isWholePounds } from '../rules/money';
import {
  checked,
  need,
  needBoard,
  needFlag,
  needNumber,
  needOneOf,
  needSeat,
  needTable,
  needWhole,
} from './needs';

function needMind(mind: Mind): void {
  need(isObject(mind) && Array.isArray(mind.random), 'mind', mind, 'a mind from createMind');
  needNumber('mind.spirits', mind.spirits);
  needOneOf('mind.level', mind.level, minds.LEVELS);
  if (mind.character !== undefined) needOneOf('mind.character', mind.character, CHARACTERS);
}

function needSeated(level: Level, seat: number, seed: number): void {
  needOneOf('level', level, minds.LEVELS);
  needWhole('seat', seat, 0, MAX_PLAYERS - 1);
  needNumber('seed', seed);
}

export const createMind = checked(minds.createMind, needSeated);

/** A built-in level as a bot. */
export function createLevelBot(level: Level, options: bots.BotOptions, hasMoods = false): bots.Bot {
  needSeated(level, options?.seat, options?.seed);
  needFlag('moods', hasMoods);
  const bot = bots.createLevelBot(level, options, hasMoods);
  return { ...bot, decide: (table) => (needTable(table), bot.decide(table)) };
}

/** The awaited computer player's move, which is always legal. Updates `mind` in place. */
export const decide = checked(deciding.decide, (table, mind, context) => {
  needTable(table);
  needMind(mind);
  need(Array.isArray(context?.people), 'context.people', context?.people, 'a list by seat');
});

/** Tells the computer in `seat` of an event. `table` is as it stood just after the event. */
export const observe = checked(moods.observe, (mind, seat, event, table) => {
  needMind(mind);
  needSeat(table, seat);
  need(typeof event?.type === 'string', 'event', event, 'an event');
  if (event.type === 'paid') needNumber('event.amount', event.amount);
});

/** It heeds one gesture a round, and each moves it less than the last. */
export const react = checked(moods.react, (mind, gesture, table) => {
  needMind(mind);
  needOneOf('gesture', gesture, ['cheer', 'taunt']);
  needTable(table);
});

export const moodOf = checked(moods.moodOf, (mind) => needNumber('mind.spirits', mind?.spirits));

/** The coach's move for the awaited player, and why. After a refused offer, pass `mayOffer` as false. */
export const advise = checked(coach.advise, (table, mayOffer?) => {
  needTable(table);
  needFlag('mayOffer', mayOffer);
});

/** What an offer gains each side, in money, as Hard sees it. A loss is negative. */
export const appraiseOffer = checked(coach.appraiseOffer, (table, offer) => {
  needTable(table);
  for (const party of ['from', 'to'] as const)
    needWhole(`offer.${party}`, offer?.[party], 0, table.players.length - 1);
  need(offer.to !== offer.from, 'offer.to', offer.to, 'another seat');
  for (const side of ['give', 'get'] as const) {
    const [bundle, giver] = [offer[side], side === 'give' ? offer.from : offer.to];
    const isSound =
      isObject(readAction({ type: 'offer', to: 0, give: bundle, get: bundle })) &&
      [bundle.cash, bundle.jailCards ?? 0].every(isWholePounds) &&
      (bundle.jailCards ?? 0) <= table.players[giver].jailCards.length &&
      bundle.deeds.every((square) => table.owners[square] === giver);
    need(isSound, `offer.${side}`, bundle, `cash and a list of the deeds of seat ${giver}`);
  }
});

/** The cheapest actions that bring a seat's cash up to `amount`. None if it has that much, or cannot raise it. */
export const planToRaise = checked(raising.planToRaise, (table, seat, amount) => {
  needSeat(table, seat);
  need(typeof amount === 'number' && !Number.isNaN(amount), 'amount', amount, 'a number');
});

/** By seat, the chance of winning. */
export const winChances = checked(ruling.winChances, needTable);

/** The long-run chance that a roll ends on each square. With `stay`, prisoners roll for a double where they may. */
export const landingOdds = checked(longRun.landingOdds, (board, rules, stay?) => {
  needBoard(board);
  need(isObject(rules), 'rules', rules, 'rules, such as one of PRESETS');
  needOneOf('rules.jail', rules.jail ?? OPTIONS.jail.usual, OPTIONS.jail.choices);
  needFlag('stay', stay);
});

/** By square, where the seat's next roll ends. Being sent to jail, or kept there, counts for the jail square. */
export const nextRollOdds = checked(roll.nextRollOdds, needSeat);
