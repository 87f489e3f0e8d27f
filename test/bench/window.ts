// Measures the built app beside an empty Electron window. Run it on an idle machine. Name measures to run only those.

import { rmSync } from 'node:fs';
import { percent } from '../../app/shared/words/phrases';
import { atLeast, atMost, milliseconds, report, times } from './targets';
import { EMPTY, GAME } from './running';
import {
  emptyMegabytes,
  frameTimes,
  heapMegabytes,
  idleShare,
  launchMs,
  playedMegabytes,
  responseTimes,
  usedFolder,
} from './window-measures';

const LAUNCHES = 11;
const REPEATS = 3;
const FLAT = 1.05;

const quantile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];
const median = (values) => quantile(values, 0.5);
const megabytes = (value) => `${value.toFixed(0)} MB`;

async function repeat(count, sample) {
  const samples = [];
  for (let seed = 1; seed <= count; seed++) samples.push(await sample(seed));
  return samples;
}

const mediansOf = (samples) => samples[0].map((_, column) => median(samples.map((sample) => sample[column])));

const MEASURES = {
  async launch() {
    const used = [await usedFolder(EMPTY), await usedFolder(GAME)];
    const [empty, game] = mediansOf(
      await repeat(LAUNCHES, async () => [await launchMs(EMPTY, used[0]), await launchMs(GAME, used[1])]),
    );
    for (const folder of used) rmSync(folder, { recursive: true });
    return [
      atMost(
        'launch, against the empty window',
        game / empty,
        1.5,
        times,
        ` (${game.toFixed(0)} and ${empty.toFixed(0)} ms)`,
      ),
    ];
  },
  async idle() {
    // Waiting tables leave each other room, and each is charged only its own time.
    const shares = await Promise.all(Array.from({ length: REPEATS }, (_, index) => idleShare(index + 1)));
    return [
      atMost('processor while waiting for a roll', median(shares), 0.015, (share) => percent(share, 2)),
    ];
  },
  async frames() {
    const frames = (await repeat(REPEATS, frameTimes)).flat();
    const share = frames.filter((ms) => ms <= 20).length / frames.length;
    return [atLeast('frames within 20 ms at 1920x1080', share, 0.95, percent, ` of ${frames.length}`)];
  },
  async response() {
    const responses = (await repeat(REPEATS, responseTimes)).flat();
    return [
      atMost(
        'input to response, 95th percentile',
        quantile(responses, 0.95),
        50,
        milliseconds,
        ` (median ${median(responses).toFixed(1)})`,
      ),
    ];
  },
  async memory() {
    const [empty, played] = mediansOf(
      await repeat(REPEATS, async (seed) => [await emptyMegabytes(), await playedMegabytes(seed, 200)]),
    );
    const note = ` (${megabytes(played)} and ${megabytes(empty)})`;
    return [atMost('memory at 200 turns, against the empty window', played / empty, 1.5, times, note)];
  },
  async heap() {
    const [early, late] = await heapMegabytes(1, [200, 2000]);
    const both = ([main, page]) => main + page;
    const from = (index) => `${early[index].toFixed(1)} to ${late[index].toFixed(1)} MB`;
    const note = ` (main process ${from(0)}, page ${from(1)})`;
    return [atMost('live heap at 2,000 turns, against 200', both(late) / both(early), FLAT, times, note)];
  },
};

async function measure(names) {
  if (process.platform !== 'linux') throw new Error('This benchmark reads /proc, so it runs only on Linux.');
  for (const name of names) {
    if (!Object.hasOwn(MEASURES, name))
      throw new Error(`There is no measure "${name}". There are: ${Object.keys(MEASURES).join(', ')}.`);
    console.error(`Measuring ${name}`);
    report(await MEASURES[name]());
  }
}

void measure(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES));
