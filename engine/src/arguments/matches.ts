// The functions that play whole games. `createGame` checks the board, the rules and the seed.

import * as play from '../analysis/play';
import * as series from '../analysis/series';
import type { Series, Tally } from '../analysis/series';
import type { Entrant } from '../computer/bot';
import { LEVELS } from '../computer/mind';
import { MAX_PLAYERS, MIN_PLAYERS } from '../model/game';
import { isObject } from '../model/problems';
import { need, needFlag, needNumber, needOneOf, needWhole } from './needs';

function needEntrants(name: string, entrants: Entrant[]): void {
  const isList = Array.isArray(entrants) && entrants.length >= MIN_PLAYERS && entrants.length <= MAX_PLAYERS;
  need(isList, name, entrants, `a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} levels or bots`);
  for (const entrant of entrants) {
    if (typeof entrant === 'string') needOneOf(name, entrant, LEVELS);
    else need(typeof entrant?.createBot === 'function', name, entrant, 'levels, or { name, createBot }');
  }
}

function needMaxRounds(maxRounds = Infinity): void {
  if (maxRounds !== Infinity) needWhole('maxRounds', maxRounds, 1);
}

/** Plays one game between computers. The same match always has the same result. */
export function playGame(match: play.Match<Entrant>): play.GameResult {
  needEntrants('levels', match?.levels);
  needMaxRounds(match.maxRounds);
  needNumber('botSeed', match.botSeed ?? 0);
  needFlag('moods', match.moods);
  return play.playGame(match);
}

function* numbered(games: Iterable<number>): Generator<number> {
  for (const game of games) {
    needWhole('games', game, 0);
    yield game;
  }
}

function checked(options: Series<Entrant>, games: Iterable<number>): Iterable<number> {
  needEntrants('players', options?.players);
  needNumber('seed', options.seed);
  needMaxRounds(options.maxRounds);
  need(
    isObject(games) && Symbol.iterator in games,
    'games',
    games,
    'a list of the games’ numbers, such as [0, 1, 2]',
  );
  return numbered(games);
}

/** Plays the games whose numbers (from 0) are given. A game depends only on the series and its number. */
export function playSeries(options: Series<Entrant>, games: Iterable<number>): Tally {
  return series.playSeries(options, checked(options, games));
}

/** `playSeries`, for bots whose `decide` may return a promise. */
export async function playSeriesAsync(options: Series<Entrant>, games: Iterable<number>): Promise<Tally> {
  return series.playSeriesAsync(options, checked(options, games));
}

export function addTallies(one: Tally, other: Tally): Tally {
  need(Array.isArray(one?.wins), 'one', one, 'a tally');
  need(other?.wins?.length === one.wins.length, 'other', other, `a tally of ${one.wins.length} players`);
  return series.addTallies(one, other);
}
