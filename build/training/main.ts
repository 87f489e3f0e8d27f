// Trains the evaluator further, or from nothing, and writes its weights after every round:
// npm run train -- [fresh] [ROUNDS] [SEED]
import { writeFileSync } from 'node:fs';
import { STANDARD_BOARD } from '../../engine/src/boards/standard';
import { TRAINED } from '../../engine/src/computer/evaluator/judge';
import type { Network } from '../../engine/src/computer/evaluator/network';
import { PRESETS } from '../../engine/src/model/options';
import { seededRandom, type RandomState } from '../../engine/src/model/random';
import { lossOn, trained, untrained } from './learning';
import { exploit, selfPlay } from './rounds';
import type { Episode } from './self-play';

const WEIGHTS_FILE = 'engine/src/computer/evaluator/weights.json';
const GAMES_IN_A_ROUND = 1500;
const EXPLOITING = { rounds: 2, games: 60 };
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

function firstNetwork(random: RandomState, episodes: Episode[]): Network {
  episodes.push(...selfPlay(undefined, GAMES_IN_A_ROUND, random));
  return trained(untrained(random), episodes, { lambda: 0.9, rates: [0.006, 0.006, 0.006] }, random);
}

function train(rounds: number, seed: number, isFresh: boolean): void {
  const random = seededRandom(seed);
  const episodes: Episode[] = [];
  let network = isFresh ? firstNetwork(random, episodes) : TRAINED;
  for (let round = 1; round <= rounds; round++) {
    const fresh = selfPlay(network, GAMES_IN_A_ROUND, random);
    console.log(`Cross-entropy on new games: ${lossOn(network, fresh).toFixed(4)}`);
    episodes.push(...fresh);
    if (round % 2 === 0) episodes.push(...exploit(network, USUAL_GAME, EXPLOITING, random).episodes);
    network = trained(network, episodes, { lambda: 0.75, rates: [0.003, 0.003] }, random);
    save(network, round);
  }
}

const given = process.argv.slice(2);
const [rounds = 4, seed = 1] = given.filter((word) => word !== 'fresh').map(Number);
if (Number.isInteger(rounds) && rounds > 0 && Number.isInteger(seed) && seed >= 0) {
  train(rounds, seed, given.includes('fresh'));
} else {
  console.error('Call it as: npm run train -- [fresh] [ROUNDS] [SEED], with whole numbers.');
  process.exitCode = 2;
}
