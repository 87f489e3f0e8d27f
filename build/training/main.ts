// Trains the evaluator from nothing, and writes its weights after every round: npm run train -- [ROUNDS] [SEED]
import { writeFileSync } from 'node:fs';
import { STANDARD_BOARD } from '../../engine/src/boards/standard';
import type { Network } from '../../engine/src/computer/evaluator/network';
import { PRESETS } from '../../engine/src/model/options';
import { seededRandom } from '../../engine/src/model/random';
import { lossOn, trained, untrained } from './learning';
import { exploit, selfPlay } from './rounds';

const WEIGHTS_FILE = 'engine/src/computer/evaluator/weights.json';
const GAMES_IN_A_ROUND = 1500;
const EXPLOITING = { rounds: 2, games: 100 };
const USUAL_GAME = { board: STANDARD_BOARD, rules: PRESETS.tycoon, seats: 4 };

function save(network: Network, round: number): void {
  writeFileSync(
    WEIGHTS_FILE,
    `${JSON.stringify(Array.from(network, (weight) => Number(weight.toFixed(4))))}\n`,
  );
  console.log(
    `Round ${round} is done, after ${Math.round(process.cpuUsage().user / 1e6)} s of processor time.`,
  );
}

function train(rounds: number, seed: number): void {
  const random = seededRandom(seed);
  const episodes = selfPlay(undefined, GAMES_IN_A_ROUND, random);
  let network = trained(untrained(random), episodes, { lambda: 0.85, rates: [0.004, 0.004, 0.004] }, random);
  save(network, 0);
  for (let round = 1; round <= rounds; round++) {
    const fresh = selfPlay(network, GAMES_IN_A_ROUND, random);
    console.log(`Cross-entropy on new games: ${lossOn(network, fresh).toFixed(4)}`);
    episodes.push(...fresh, ...exploit(network, USUAL_GAME, EXPLOITING, random).episodes);
    network = trained(network, episodes, { lambda: 0.6, rates: [0.002, 0.002] }, random);
    save(network, round);
  }
}

const [rounds = 8, seed = 1] = process.argv.slice(2).map(Number);
if (Number.isInteger(rounds) && rounds >= 0 && Number.isInteger(seed) && seed >= 0) {
  train(rounds, seed);
} else {
  console.error('Call it as: npm run train -- [ROUNDS] [SEED], with whole numbers.');
  process.exitCode = 2;
}
