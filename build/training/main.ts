// Trains the evaluator further, or from nothing, and writes its weights after every round:
// npm run train -- [fresh] [ROUNDS] [SEED]
import { writeFileSync } from 'node:fs';
import { STANDARD_BOARD } from '../../engine/src/boards/standard';
import { TRAINED } from '../../engine/src/computer/evaluator/judge';
import type { Network } from '../../engine/src/computer/evaluator/network';
import { PRESETS } from '../../engine/src/model/options';
import { seededRandom } from '../../engine/src/model/random';
import { lossOn, trained, untrained } from './learning';
import { exploit, selfPlay } from './rounds';

const WEIGHTS_FILE = 'engine/src/computer/evaluator/weights.json';
const FIRST_GAMES = 3500;
const FIRST_COURSE = { lambda: 0.9, sweeps: 3, rate: 0.005 };
const COURSE = { lambda: 0.85, sweeps: 2, rate: 0.003 };
const GAMES_IN_A_ROUND = 1500;
const EXPLOITING = { rounds: 2, games: 80 };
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

function train(rounds: number, seed: number, isFresh: boolean): void {
  const episodes = isFresh ? selfPlay(undefined, FIRST_GAMES, seededRandom(seed)) : [];
  const random = seededRandom(seed, 1);
  let network = isFresh ? trained(untrained(random), episodes, FIRST_COURSE, random) : TRAINED;
  for (let round = 1; round <= rounds; round++) {
    const fresh = selfPlay(network, GAMES_IN_A_ROUND, random);
    console.log(`Cross-entropy on new games: ${lossOn(network, fresh).toFixed(4)}`);
    episodes.push(...fresh);
    if (round % 2 === 0) episodes.push(...exploit(network, USUAL_GAME, EXPLOITING, random).episodes);
    network = trained(network, episodes, COURSE, random);
    save(network, round);
  }
}

const given = process.argv.slice(2);
const [rounds = 4, seed = 5] = given.filter((word) => word !== 'fresh').map(Number);
if (Number.isInteger(rounds) && rounds > 0 && Number.isInteger(seed) && seed >= 0) {
  train(rounds, seed, given.includes('fresh'));
} else {
  console.error('Call it as: npm run train -- [fresh] [ROUNDS] [SEED], with whole numbers.');
  process.exitCode = 2;
}
