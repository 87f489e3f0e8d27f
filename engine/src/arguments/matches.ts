// The functions that play whole games.

import * as play from '../analysis/play';
import { atOnce, inTime } from '../analysis/referee';
import { playingSeries, type Series, type Tally } from '../analysis/series';
import type { Entrant } from '../computer/bot';
import { LEVELS } from '../computer/mind';
import { MAX_PLAYERS, MIN_PLAYERS } from '../model/game';
import { isObject } from '../model/problems';
import { createGame } from '../schemas/checks';
import { checked, need, needFlag, needNumber, needOneOf, needWhole } from './needs';

function needMatch(name: string, entrants: Entrant[], match: play.Match<Entrant> | Series<Entrant>): void {
  const isList = Array.isArray(entrants) && entrants.length >= MIN_PLAYERS && entrants.length <= MAX_PLAYERS;
  need(isList, name, entrants, `a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} levels or bots`);
  for (const entrant of entrants) {
    if (typeof entrant === 'string') needOneOf(name, entrant, LEVELS);
    else need(typeof entrant?.createBot === 'function', name, entrant, 'levels, or { name, createBot }');
  }
  const { board, rules, seed, maxRounds = Infinity } = match;
  needNumber('seed', seed);
  if (maxRounds !== Infinity) needWhole('maxRounds', maxRounds, 1);
  for (const [key, listener] of Object.entries(match))
    if (/^on(Event|Action|Game)$/.test(key) && listener !== undefined && listener !== null)
      need(typeof listener === 'function', key, listener, 'a function');
  // Once for the whole series: this checks the board and the rules.
  createGame({ board, rules, names: entrants.map(() => ''), seed });
}

/** Plays one game between computers. The same match always has the same result. */
export const playGame = checked(play.playGame, (match) => {
  needMatch('levels', match?.levels, match);
  needNumber('botSeed', match.botSeed ?? 0);
  needFlag('moods', match.moods);
});

function* numbered(games: Iterable<number>): Generator<number> {
  need(isObject(games) && Symbol.iterator in games, 'games', games, 'a list of numbers, such as [0, 1, 2]');
  for (const game of games) {
    needWhole('games', game, 0);
    yield game;
  }
}

/** Plays the games whose numbers (from 0) are given. A game depends only on the series and its number. */
export function playSeries(series: Series<Entrant>, games: Iterable<number>): Tally {
  needMatch('players', series?.players, series);
  return atOnce(playingSeries(series, numbered(games), false));
}

/** `playSeries`, for bots whose `decide` may return a promise. */
export async function playSeriesAsync(series: Series<Entrant>, games: Iterable<number>): Promise<Tally> {
  needMatch('players', series?.players, series);
  return inTime(playingSeries(series, numbered(games), true));
}

export function addTallies(one: Tally, other: Tally): Tally {
  need(Array.isArray(one?.wins), 'one', one, 'a tally');
  need(other?.wins?.length === one.wins.length, 'other', other, `a tally of ${one.wins.length} players`);
  const sum = { ...one, wins: one.wins.map((wins, entry) => wins + other.wins[entry]) };
  for (const key of ['games', 'tied', 'unfinished', 'turns', 'rounds'] as const)
    needNumber(key, (sum[key] += other[key]));
  for (const wins of sum.wins) needNumber('wins', wins);
  return sum;
}
