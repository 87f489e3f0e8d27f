// Measures the review against its targets. Arguments name the parts to run: speed, proof, expert, coach, levels.
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { saveText } from '../../app/saves/format';
import { accuracyAt, bandOf, rateOf } from '../../app/shared/accuracy';
import { actionPlaces } from '../../app/shared/log';
import { percent, points } from '../../app/shared/words/phrases';
import { nodeBundles } from '../../build/bundles';
import { trendOf } from '../../renderer/screens/history/progress';
import { playedSave } from '../support/saves';
import { atLeast, atMost, milliseconds, report } from './targets';

const MOVES = 600;
const TIMED_GAMES = 3;
const PROOF = { games: 24, ofEachKind: 10, pairs: 100 };
const [DUELS, PUPILS, TABLES] = [120, 60, 120];
const RUNS = [6, 30];
/** Four levels are checked at once, so fair luck strays beyond this many standard errors in one run of a hundred. */
const ERRORS_ALLOWED = 3;

const [bundle] = buildSync({
  entryPoints: [path.join(__dirname, 'review-measures.ts')],
  bundle: true,
  platform: 'node',
  write: false,
}).outputFiles;

function measure(...args) {
  const options = { input: bundle.text, stdio: ['pipe', 'pipe', 'inherit'] };
  return JSON.parse(execFileSync(process.execPath, ['-', ...args.map(String)], options).toString());
}

function averageOf(games, key) {
  const mean = games.reduce((sum, game) => sum + game[key], 0) / games.length;
  const squares = games.reduce((sum, game) => sum + (game[key] - mean) ** 2, 0);
  const error = Math.sqrt(squares / (games.length - 1) / games.length);
  return { mean, error, figure: `${points(mean, 1)} ± ${(100 * error).toFixed(1)} points` };
}

/** How often History would see a change in a run of games by a level, whose play never changes. */
function falseTrends(games, length) {
  const runs = games.slice(length - 1).map((_, first) => games.slice(first, first + length));
  return runs.filter((run) => ['better', 'worse'].includes(trendOf(run)?.way)).length / runs.length;
}

/** The real command, from its start to its exit, on games of four that have reached so many moves. */
function timesToConfirm(folder) {
  buildSync({ ...nodeBundles, outdir: folder });
  const [cli, file] = ['cli.js', 'game.tycoon'].map((name) => path.join(folder, name));
  const isLongEnough = (_, { session }) => actionPlaces(session.log).length >= MOVES;
  const times = [];
  for (let seed = 1; times.length < TIMED_GAMES; seed++) {
    const save = playedSave({ seats: ['person', 'easy', 'normal', 'hard'], seed }, isLongEnough);
    if (!isLongEnough(null, save)) continue;
    writeFileSync(file, saveText(save));
    const started = performance.now();
    execFileSync(process.execPath, [cli, 'review', file, '--json', '--jobs', '2']);
    times.push(performance.now() - started);
  }
  return times;
}

const PARTS = {
  speed() {
    const graphs = Array.from({ length: TIMED_GAMES }, (_, game) =>
      measure('speed', MOVES, 100 * (game + 1)),
    );
    const folder = mkdtempSync(path.join(tmpdir(), 'review-'));
    const wholes = timesToConfirm(folder);
    rmSync(folder, { recursive: true });
    return [
      atMost(
        `the graph of ${MOVES} moves, slowest of ${TIMED_GAMES}`,
        Math.max(...graphs),
        2000,
        milliseconds,
      ),
      atMost('every verdict confirmed, on two threads', Math.max(...wholes), 20_000, milliseconds),
    ];
  },

  proof() {
    const { suspects, found } = measure('proof', PROOF.games, PROOF.ofEachKind, PROOF.pairs);
    console.error(`${found.length} of ${suspects} doubtful decisions were confirmed.`);
    const kinds = [...new Set(found.map(({ kind }) => kind))].sort();
    return [
      ...kinds.map((kind) => {
        const own = found.filter((mistake) => mistake.kind === kind);
        const [claim, gain] = ['claim', 'gain'].map((key) => points(averageOf(own, key).mean));
        const share = own.filter((mistake) => mistake.gain > 0).length / own.length;
        const note = ` of ${own.length}: claim ${claim}, gain ${gain}`;
        return atLeast(`mistakes that show a gain: ${kind}`, share, 0.9, percent, note);
      }),
      atMost(
        'mistakes that are backwards by two errors',
        found.filter(({ gain, error }) => gain < -2 * error).length,
        0,
        String,
      ),
    ];
  },

  expert() {
    const share = measure('expert', DUELS).filter((play) => play > -0.1).length / DUELS;
    return [atLeast(`Expert’s play is above −10, in ${DUELS} games for two`, share, 0.95, percent)];
  },

  coach() {
    const games = measure('pupil', PUPILS);
    const note = `, with ${games.reduce((sum, { rebuffs }) => sum + rebuffs, 0)} offers refused or countered`;
    const faults = games.flatMap(({ faulted }) => faulted).length;
    return [atMost(`the coach’s advice that is faulted, in ${PUPILS} games`, faults, 0, String, note)];
  },

  levels() {
    const levels = Object.entries(measure('fortunes', TABLES));
    return levels.flatMap(([level, games], index) => {
      const trends = RUNS.map((length) => `${percent(falseTrends(games, length), 0)} over ${length} games`);
      console.error(
        `${level}: play ${averageOf(games, 'play').figure}. A false trend: ${trends.join(', ')}.`,
      );
      const { mean, error, figure } = averageOf(games, 'luck');
      const [other, others] = levels[index === 0 ? 1 : index - 1];
      const accuracy = accuracyAt(rateOf(games));
      return [
        {
          measure: `luck, ${level}`,
          figure,
          target: `0, within ${ERRORS_ALLOWED} errors`,
          met: Math.abs(mean) <= ERRORS_ALLOWED * error,
        },
        {
          measure: `accuracy, ${level}`,
          figure: `${accuracy}, ${bandOf(accuracy)}`,
          target: `${index === 0 ? 'less' : 'more'} than ${other}`,
          met: index === 0 ? rateOf(games) > rateOf(others) : rateOf(games) < rateOf(others),
        },
      ];
    });
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((part) => !(part in PARTS));
if (unknown)
  throw new Error(`There is no part called ${unknown}: choose from ${Object.keys(PARTS).join(', ')}.`);
report(wanted.flatMap((part) => PARTS[part]()));
