// Trains the evaluator from nothing, and writes its weights after every round: npm run train -- [ROUNDS] [SEED]
import { writeFileSync } from 'node:fs';
import { STANDARD_BOARD } from '../../engine/src/boards/standard';
import { HIDDEN, type Network } from '../../engine/src/computer/evaluator/network';
import { PRESETS } from '../../engine/src/model/options';
import { seededRandom } from '../../engine/src/model/random';
import { lossOn, trained, untrained } from './learning';
import { exploit, selfPlay, sparrerWith } from './rounds';

const WEIGHTS_FILE = 'engine/src/computer/evaluator/weights.json';
const FIRST_GAMES = 3500;
const FIRST_COURSE = { lambda: 0.8, sweeps: 5, rate: 0.005 };
/** A short lambda leans on the network's own later chances, which are far less noisy than results. */
const COURSE = { lambda: 0.65, sweeps: 4, rate: 0.004 };
const GAMES_IN_A_ROUND = 3000;
const EXPLOITING = { rounds: 2, games: 100 };
const USUAL_GAME = { board: STANDARD_BOARD, rules: PRESETS.tycoon, seats: 4 };

function save(network: Network): void {
  const figures = Array.from(network, (weight) => Number(weight.toFixed(4)));
  const rows: string[] = [];
  while (figures.length > 0) rows.push(figures.splice(0, HIDDEN).join(', '));
  writeFileSync(WEIGHTS_FILE, `[\n${rows.join(',\n')}\n]\n`);
}

function train(rounds: number, seed: number): void {
  const random = seededRandom(seed);
  const episodes = selfPlay(undefined, FIRST_GAMES, random);
  let network = trained(untrained(random), episodes, FIRST_COURSE, random);
  for (let round = 1; round <= rounds; round++) {
    const fresh = selfPlay(network, GAMES_IN_A_ROUND, random);
    const loss = lossOn(network, fresh).toFixed(4);
    episodes.push(
      ...fresh,
      ...exploit(sparrerWith(network), network, USUAL_GAME, EXPLOITING, random).episodes,
    );
    network = trained(network, episodes, COURSE, random);
    save(network);
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(
      `Round ${round}: cross-entropy ${loss} on its new games, ${seconds} s of processor time so far.`,
    );
  }
}

const [rounds = 4, seed = 1] = process.argv.slice(2).map(Number);
if (Number.isInteger(rounds) && rounds > 0 && Number.isInteger(seed) && seed >= 0) {
  train(rounds, seed);
} else {
  console.error('Call it as: npm run train -- [ROUNDS] [SEED], with whole numbers.');
  process.exitCode = 2;
}
