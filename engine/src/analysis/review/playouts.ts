// Two answers to one decision, each played on by Experts with the same fresh dice and decks.

import { computersOnly } from '../../computer/bot';
import { carriedOut, settledChances } from '../../computer/coach/foresight';
import { decideBy } from '../../computer/decide';
import { EVALUATOR_ERROR } from '../../computer/evaluator/evaluate';
import { AMONG_EXPERTS } from '../../computer/expert/expert';
import { createMind } from '../../computer/mind';
import { freshChance } from '../../computer/rehearsal';
import type { Action } from '../../model/action';
import { copyTable, isInGame, MAX_PLAYERS, type Game, type Table } from '../../model/game';
import { seededRandom } from '../../model/random';
import { stepInPlace } from '../../rules/step';
import { playOn } from '../play';

/** Two lists of actions for the awaited player. An offer at the end of either stands for the deal done. */
export interface Dispute {
  table: Table;
  played: Action[];
  better: Action[];
}

export interface Trial {
  pairs: number;
  /** What `better` added to the player's chance of winning, on average, and the standard error of that. */
  gain: number;
  error: number;
}

/** A trial's games stop after about this many turns, and are then evaluated, which is quicker and far less noisy. */
const TURNS_AHEAD = 36;
const PAIRS_AT_A_TIME = 16;
const MAX_PAIRS = 112;
/** A trial ends early once its gain is this many standard errors above the evaluator's error, or below what could be proved. */
const [ERRORS_TO_CONFIRM, ERRORS_TO_DISMISS] = [2, 0.5];
/** However it ends, its gain must be this many standard errors above nothing. */
const ERRORS_OF_PROOF = 3;
/** The seeds of one trial are this far from the next's. */
const SEEDS_TO_A_TRIAL = 1000;

/** The awaited player's chance of winning, `rounds` after `actions`. */
export function playOut(
  from: Table,
  actions: Action[],
  seed: number,
  rounds: number,
  player = AMONG_EXPERTS,
): number {
  const table = copyTable(from);
  // The streams before these are the minds'.
  const [shuffler, ...dice] = [0, ...table.players].map((_, index) =>
    seededRandom(seed, MAX_PLAYERS + 1 + index),
  );
  const game: Game = { table, chance: { ...freshChance(table, shuffler), random: dice[table.turn] } };
  for (const action of carriedOut(actions))
    if (stepInPlace(game, action))
      throw new Error(`${JSON.stringify(action)} cannot be played out from here.`);
  const minds = table.players.map((_, seat) => createMind('expert', seat, seed));
  const context = computersOnly(minds.length);
  const choose = (seat: number): Action => {
    // With dice of their own, the others throw the same in both games even if one player misses a turn.
    game.chance.random = dice[table.turn];
    return decideBy(player, table, minds[seat], context).action;
  };
  playOn(game, choose, from.round + rounds);
  return settledChances(table)[from.decision.seat ?? 0];
}

/** What `better` gains over `played` in the pair of games that a seed deals, each of at most `rounds`, with `player` in every seat. */
export function playPair(
  { table, played, better }: Dispute,
  seed: number,
  rounds: number,
  player = AMONG_EXPERTS,
): number {
  return playOut(table, better, seed, rounds, player) - playOut(table, played, seed, rounds, player);
}

export function trialOf(gains: number[]): Trial {
  const pairs = gains.length;
  const gain = gains.reduce((sum, one) => sum + one, 0) / pairs;
  const squares = gains.reduce((sum, one) => sum + (one - gain) ** 2, 0);
  return { pairs, gain, error: Math.sqrt(squares / (pairs - 1) / pairs) };
}

export function showsGain({ gain, error }: Trial): boolean {
  return gain > EVALUATOR_ERROR && gain > ERRORS_OF_PROOF * error;
}

export function roundsToPlay({ players }: Table): number {
  return Math.ceil(TURNS_AHEAD / players.filter(isInGame).length);
}

/** Plays pairs until the answer is plain. The same dispute and `number` always have the same trial. */
export function tryOut(dispute: Dispute, number: number): Trial {
  const rounds = roundsToPlay(dispute.table);
  const gains: number[] = [];
  for (;;) {
    gains.push(playPair(dispute, number * SEEDS_TO_A_TRIAL + gains.length, rounds));
    if (gains.length % PAIRS_AT_A_TIME > 0) continue;
    const trial = trialOf(gains);
    const { gain, error, pairs } = trial;
    const bar = Math.max(EVALUATOR_ERROR, ERRORS_OF_PROOF * error * Math.sqrt(pairs / MAX_PAIRS));
    const isConfirmed = showsGain(trial) && gain - ERRORS_TO_CONFIRM * error >= EVALUATOR_ERROR;
    const isHopeless = gain + ERRORS_TO_DISMISS * error <= bar;
    if (isConfirmed || isHopeless || pairs >= MAX_PAIRS) return trial;
  }
}
