// What a board's pictures add to an autosave, a view and a thought: one game, played with them and without by turns.

import { createMind, decide } from '@property-tycoon/engine/computer';
import fs, { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { serialize } from 'node:v8';
import { printTable } from '../../app/cli/output';
import { Keeper } from '../../app/files/keeper';
import { PictureStore } from '../../app/files/pictures';
import { SYSTEM_TIMERS } from '../../app/flow/timers';
import { SaveLibrary } from '../../app/saves/library';
import { savesOfAGame } from '../support/saves';
import { sessionOf, TestGame } from '../support/test-game';
import { picturedTown, TOWN } from '../support/town';

const SAMPLES = 500;
const seats = ['normal', 'normal', 'normal', 'normal'];
const context = { people: seats.map(() => false), offersMuted: false, moods: true };

// This never yields, so it would never hear of the flushes that a move does not wait for.
fs.fsync = (_descriptor, done) => done(null);

const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-bench-'));
const library = new SaveLibrary(folder, {
  warn: console.error,
  keeper: new Keeper(SYSTEM_TIMERS, console.error),
});
const kilobytes = (bytes) => (bytes / 1000).toFixed(1);
const median = (samples) => samples.toSorted((one, other) => one - other)[samples.length >> 1].toFixed(3);

function cpuMs(run) {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const games = Object.entries({ none: TOWN, '41': picturedTown(new PictureStore(folder)) }).map(
  ([name, board]) => {
    const store = library.begin(sessionOf({ seats, board }));
    return { name, board, store, saves: savesOfAGame({ seats, board }), saving: [], thinking: [] };
  },
);

for (let sample = 0; sample < SAMPLES; sample++) {
  for (const game of sample % 2 ? games : games.toReversed()) {
    const { session } = game.saves.next().value;
    const { table } = session.game;
    game.saving.push(cpuMs(() => game.store.keep({ ...session, id: game.store.start.id })));
    game.thinking.push(cpuMs(() => decide(table, createMind('hard', table.decision.seat, 1), context)));
  }
}

printTable(
  ['pictures', 'autosave CPU ms', 'position kB', 'view kB', 'thought CPU ms', 'export kB'],
  games.map(({ name, board, store, saving, thinking }) => {
    const exported = path.join(folder, 'exported.tycoon');
    library.export(exported, store.whole());
    const position = path.join(folder, 'autosaves', store.start.id, 'position.json');
    const view = serialize(new TestGame({ seats, board }).view);
    return [
      name,
      median(saving),
      kilobytes(statSync(position).size),
      kilobytes(view.length),
      median(thinking),
      kilobytes(statSync(exported).size),
    ];
  }),
);
rmSync(folder, { recursive: true });
