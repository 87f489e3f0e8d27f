import type { Network } from '../../engine/src/computer/evaluator/network';
import { dealerWith } from '../../engine/src/computer/expert/expert';
import { HARD } from '../../engine/src/computer/hard/hard';
import type { Judgement } from '../../engine/src/computer/judgement';
import { NORMAL } from '../../engine/src/computer/normal';
import { randomBelow, type RandomState } from '../../engine/src/model/random';
import { exploiterOf } from './exploiter';
import { trained } from './learning';
import { generatedBoard, mixedSetting, pick, type Setting } from './matches';
import { playEpisode, type Episode } from './self-play';

/** Training games take their seeds from here up. */
const FIRST_SEED = 3_000_000_000;
const SEEDS = 1_000_000_000;
const BOARDS_IN_A_ROUND = 30;
/** A narrower search than Expert's own makes twice as many games. */
const QUICK = {
  breadth: { beam: 1, depth: 1 },
  share: 0.3,
  shareWhenAsked: 0.3,
  margin: 0.1,
  offersPerTurn: 3,
};

/** Trades as Expert does, but is told the prices of the `others` at its table. It takes any other seat for its twin. */
export function sparrerWith(network: Network, others: (Judgement | undefined)[] = []): Judgement {
  const sparrer: Judgement = dealerWith(network, QUICK, {
    pricesOf: (_, partner) => {
      const valuer = others[partner] ?? { ...sparrer, byChance: true as const };
      return [{ valuer, margin: valuer.margin, belief: 1 }];
    },
  });
  return sparrer;
}

function play(setting: Setting, players: Judgement[], forcing: number, random: RandomState): Episode {
  return playEpisode(setting, players, FIRST_SEED + randomBelow(random, SEEDS), forcing);
}

/** Games of every sort. With no network yet, Hard takes the sparrers' seats. */
export function selfPlay(network: Network | undefined, games: number, random: RandomState): Episode[] {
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
    const sparrer = network ? sparrerWith(network, others) : HARD;
    const players = others.map((other) => other ?? sparrer);
    return play(setting, players, pick(random, 0, 0.15, 0.3, 0.6), random);
  });
}

/**
 * Trains an exploiter against `victim`s. It starts from `network`, and learns from what really comes of the
 * deals that it talks them into.
 */
export function exploit(
  victim: Judgement,
  network: Network,
  setting: Setting,
  { rounds, games }: { rounds: number; games: number },
  random: RandomState,
): { exploiter: Network; episodes: Episode[] } {
  const episodes: Episode[] = [];
  let exploiter = network;
  for (let round = 0; round < rounds; round++) {
    const player = exploiterOf(victim, exploiter);
    for (let game = 0; game < games; game++) {
      const players = new Array<Judgement>(setting.seats).fill(victim).with(game % setting.seats, player);
      episodes.push(play(setting, players, 0, random));
    }
    exploiter = trained(exploiter, episodes, { lambda: 0.75, sweeps: 3, rate: 0.0005 }, random);
  }
  return { exploiter, episodes };
}
