// Trains one of the evaluator's networks further, and rewrites it after every round:
// npm run train -- duel|crowd [ROUNDS] [SEED]
import { writeFileSync } from 'node:fs';
import { TRAINED } from '../../engine/src/computer/evaluator/judge';
import { HIDDEN, type Evaluator } from '../../engine/src/computer/evaluator/network';
import { seededRandom, type RandomState } from '../../engine/src/model/random';
import { lossOn, trained } from './learning';
import { duels, exploit, selfPlay, sparrerWith, USUAL_GAME } from './rounds';
import type { Episode } from './self-play';

const WEIGHTS_FILE = 'engine/src/computer/evaluator/weights.json';
/** A short lambda leans on the network's own later chances, which are far less noisy than results. */
const COURSE = { lambda: 0.65, sweeps: 2, rate: 0.003 };
/** Older games were played by a weaker network. */
const GAMES_KEPT = 24_000;

/** The games of one round. A duel also comes at the end of a larger game, from a position that no opening leads to. */
const GAMES: Record<keyof Evaluator, (evaluator: Evaluator, random: RandomState) => Episode[]> = {
  duel: (evaluator, random) => [...duels(evaluator, 5000, random), ...selfPlay(evaluator, 400, random)],
  crowd: (evaluator, random) => [
    ...selfPlay(evaluator, 3000, random),
    ...exploit(sparrerWith(evaluator), evaluator, USUAL_GAME, { rounds: 2, games: 60 }, random).episodes,
  ],
};

function save(evaluator: Evaluator): void {
  const networks = Object.entries(evaluator).map(([kind, network]) => {
    const figures = Array.from(network, (weight) => Number(weight.toFixed(4)));
    const rows: string[] = [];
    while (figures.length > 0) rows.push(figures.splice(0, HIDDEN).join(', '));
    return `"${kind}": [\n${rows.join(',\n')}\n]`;
  });
  writeFileSync(WEIGHTS_FILE, `{\n${networks.join(',\n')}\n}\n`);
}

function train(kind: keyof Evaluator, rounds: number, seed: number): void {
  const random = seededRandom(seed);
  let episodes: Episode[] = [];
  let evaluator = TRAINED;
  for (let round = 1; round <= rounds; round++) {
    const fresh = GAMES[kind](evaluator, random);
    const [before, now] = [TRAINED, evaluator].map((each) => lossOn(each, fresh).toFixed(4));
    episodes = [...episodes, ...fresh].slice(-GAMES_KEPT);
    evaluator = trained(evaluator, kind, episodes, COURSE, random);
    save(evaluator);
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(
      `Round ${round}: cross-entropy ${now} on its new games, from ${before}. ${seconds} s so far.`,
    );
  }
}

const [kind, ...figures] = process.argv.slice(2);
const [rounds = 4, seed = 1] = figures.map(Number);
if ((kind === 'duel' || kind === 'crowd') && figures.every((figure) => /^\d+$/.test(figure))) {
  train(kind, rounds, seed);
} else {
  console.error('Call it as: npm run train -- duel|crowd [ROUNDS] [SEED], with whole numbers.');
  process.exitCode = 2;
}
