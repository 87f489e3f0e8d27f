import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { kindOfGame, type Evaluator } from '../../engine/src/computer/evaluator/network';
import { bidderWith } from '../../engine/src/computer/expert/bidding';
import { dealerWith, insiderWith } from '../../engine/src/computer/expert/expert';
import { HARD } from '../../engine/src/computer/hard/hard';
import type { Judgement } from '../../engine/src/computer/judgement';
import { NORMAL } from '../../engine/src/computer/normal';
import { randomBelow, type RandomState } from '../../engine/src/model/random';
import { trained } from './learning';
import { fraction, generatedBoard, mixedSetting, pick, type Setting } from './matches';
import { playEpisode, type Episode } from './self-play';

/** Training games take their seeds from here up. */
const FIRST_SEED = 3_000_000_000;
const SEEDS = 1_000_000_000;
const BOARDS_IN_A_ROUND = 30;
export const USUAL_GAME: Setting = { board: STANDARD_BOARD, rules: PRESETS.tycoon, seats: 4 };
/** A narrower search than Expert's own makes twice as many games. */
const QUICK = {
  breadth: { beam: 1, depth: 1 },
  share: 0.3,
  shareWhenAsked: 0.3,
  margin: 0.1,
  offersPerTurn: 3,
};

export function sparrerWith(evaluator: Evaluator, others: (Judgement | undefined)[] = []): Judgement {
  return insiderWith(evaluator, QUICK, others);
}

const WIDE = { ...QUICK, breadth: { beam: 3, depth: 2 }, offersPerTurn: 6 };

/**
 * A player built to fleece `victim`. It has an evaluator of its own, and is told the exact price at which the victim
 * accepts any deal. It looks in every turn, and more widely, for the deals on which the two disagree most.
 */
export function exploiterOf(victim: Judgement, evaluator: Evaluator): Judgement {
  const prices = [{ valuer: victim, margin: victim.margin, belief: 1 }];
  return { ...dealerWith(evaluator, WIDE, { pricesOf: () => prices }), isTireless: true };
}

function play(setting: Setting, players: Judgement[], forcing: number, random: RandomState): Episode {
  return playEpisode(setting, players, FIRST_SEED + randomBelow(random, SEEDS), forcing);
}

const EXPLOITERS_COURSE = { lambda: 0.75, sweeps: 3, rate: 0.0005 };
const NO_DEALS = { propose: () => undefined, speculates: false };

/** Misjudges each deed by a factor of its own, so that the evaluator sees deeds go for every sort of price. */
function erratic(player: Judgement, { board }: Setting, random: RandomState): Judgement {
  const spread = pick(random, 1, 1.5, 2.5);
  const factors = board.squares.map(() => spread ** (fraction(random) - fraction(random)));
  return {
    ...player,
    buys: (table, seat, square, whims) =>
      factors[square] > 1.6 || (factors[square] > 0.6 && player.buys(table, seat, square, whims)),
    bidLimit: (table, seat, square) => player.bidLimit(table, seat, square) * factors[square],
  };
}

/** Games for two, with no trades but forced ones: between good players, no deal can profit both. */
export function duels(evaluator: Evaluator, games: number, random: RandomState): Episode[] {
  const boards = Array.from({ length: BOARDS_IN_A_ROUND }, () => generatedBoard(random));
  const hard = { ...HARD, ...NO_DEALS };
  const own = { ...hard, ...bidderWith(evaluator) };
  return Array.from({ length: games }, () => {
    const setting = pick(random, USUAL_GAME, mixedSetting(random, boards));
    const players = [0, 1].map(() => erratic(pick(random, own, own, hard), setting, random));
    return play(setting, players, pick(random, 0, 0.3, 0.6), random);
  });
}

/** Games of every sort for three or more. */
export function selfPlay(evaluator: Evaluator, games: number, random: RandomState): Episode[] {
  const boards = Array.from({ length: BOARDS_IN_A_ROUND }, () => generatedBoard(random));
  return Array.from({ length: games }, () => {
    const setting = mixedSetting(random, boards);
    // A game with no trades but forced ones is several times quicker, and teaches as much about whole groups.
    if (randomBelow(random, 3) === 0) {
      const quiet = { ...setting, rules: { ...setting.rules, trading: false } };
      return play(quiet, new Array<Judgement>(setting.seats).fill(HARD), pick(random, 0.4, 0.8), random);
    }
    const field = pick(random, [undefined], [undefined, HARD], [undefined, HARD, HARD, HARD, NORMAL]);
    const others = Array.from({ length: setting.seats }, () => pick(random, ...field));
    const sparrer = sparrerWith(evaluator, others);
    const players = others.map((other) => other ?? sparrer);
    return play(setting, players, pick(random, 0, 0.15, 0.3, 0.6), random);
  });
}

/**
 * Trains an exploiter against `victim`s. It starts from `evaluator`, and learns from what really comes of the
 * deals that it talks them into.
 */
export function exploit(
  victim: Judgement,
  evaluator: Evaluator,
  setting: Setting,
  { rounds, games }: { rounds: number; games: number },
  random: RandomState,
): { exploiter: Evaluator; episodes: Episode[] } {
  const episodes: Episode[] = [];
  let exploiter = evaluator;
  for (let round = 0; round < rounds; round++) {
    const player = exploiterOf(victim, exploiter);
    for (let game = 0; game < games; game++) {
      const players = new Array<Judgement>(setting.seats).fill(victim).with(game % setting.seats, player);
      episodes.push(play(setting, players, 0, random));
    }
    exploiter = trained(exploiter, kindOfGame(setting.seats), episodes, EXPLOITERS_COURSE, random);
  }
  return { exploiter, episodes };
}
