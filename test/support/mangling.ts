import fc from 'fast-check';
import { saveText } from '../../app/saves/format';
import { parseSave } from '../../app/saves/read';
import { Replay } from '../../app/saves/replay';
import { statisticsOf } from '../../app/saves/statistics';
import { RefusedFile } from '../../app/shared/refused-file';
import { savesOfEveryKind } from './saves';
import { TestGame } from './test-game';

/** A save at each kind of decision, with its beats still to show. */
function samples() {
  const latestFirst = savesOfEveryKind().sort(
    (one, other) => other.session.log.length - one.session.log.length,
  );
  const byKind = new Map(latestFirst.map((save) => [save.session.game.table.decision.kind, save]));
  return [...byKind.values()].map(saveText);
}

function pathsIn(value, path = []) {
  const children = value && typeof value === 'object' ? Object.entries(value) : [];
  return [path, ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

const WORDS = [
  'roll',
  'end',
  'jail',
  'over',
  'jailed',
  'bankrupt',
  'lost',
  'leaveJail',
  'constructor',
  'potLuck',
];
const replacement = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: -2, max: 6 }) },
  {
    weight: 2,
    arbitrary: fc.constantFrom(...WORDS, 39, 40, 1e9, 2 ** 53, 0.5, true, false, null, undefined, [], {}),
  },
  fc.jsonValue({ maxDepth: 1 }),
);

function withValuesChanged(text) {
  const all = pathsIn(JSON.parse(text)).slice(1);
  // Most of a save is its board and its squares, which would otherwise get nearly all of the attention.
  const lively = all.filter(
    (path) => path[0] !== 'board' && !/owners|buildings|mortgaged|decks/.test(path.join()),
  );
  const open = lively.filter((path) => path[0] === 'position');
  const path = fc.oneof(
    ...[all, lively, open].map((paths) => fc.nat(paths.length - 1).map((index) => paths[index])),
  );
  return fc.array(fc.tuple(path, replacement), { minLength: 1, maxLength: 2 }).map((changes) => {
    const document = JSON.parse(text);
    for (const [keys, value] of changes) {
      const parent = keys.slice(0, -1).reduce((part, key) => part?.[key], document);
      if (parent && typeof parent === 'object') parent[keys.at(-1)] = structuredClone(value);
    }
    return Buffer.from(JSON.stringify(document));
  });
}

function withBytesChanged(text) {
  const bytes = Buffer.from(text);
  const cut = fc.oneof(fc.nat(3), fc.nat(bytes.length));
  return fc
    .tuple(fc.nat(bytes.length), cut, fc.uint8Array({ maxLength: 3 }))
    .map(([at, removed, added]) =>
      Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]),
    );
}

function useEveryWay(save) {
  const { session } = save;
  const game = new TestGame({ speed: 'instant', session });
  game.send({ type: 'RESUME' });
  game.playUntil(({ finished, table }) => finished || table.round > session.game.table.round + 1);
  if (game.faults.length > 0) throw game.faults[0];
  if (game.lines.length === 0) throw new Error('The log is empty.');
  // What the game goes on to write must open too.
  parseSave('again', Buffer.from(saveText({ ...save, session: game.running.session })), 'game');
  statisticsOf(save);
  new Replay(save).saveAt(5);
}

/** Throws unless each mangled save is either refused with a cause, or can be played on, replayed and saved again. */
export function checkMangledSaves(numRuns, seed) {
  const counts = { refused: 0, played: 0 };
  const texts = samples();
  const mangled = fc.oneof(
    { weight: 4, arbitrary: fc.oneof(...texts.map(withValuesChanged)) },
    fc.oneof(...texts.map(withBytesChanged)),
  );
  const property = fc.property(mangled, (bytes) => {
    let save;
    try {
      save = parseSave('mangled', bytes, 'game');
    } catch (error) {
      if (!(error instanceof RefusedFile) || error.problems.length === 0) throw error;
      counts.refused++;
      return;
    }
    useEveryWay(save);
    counts.played++;
  });
  const { failed, errorInstance, counterexamplePath } = fc.check(property, {
    numRuns,
    seed,
    endOnFailure: true,
  });
  if (failed)
    throw new Error(`Mangled save ${counterexamplePath} of seed ${seed} failed.`, { cause: errorInstance });
  return counts;
}
