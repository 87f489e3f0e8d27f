import { createMind, decide } from '@property-tycoon/engine/computer';
import { buildSync } from 'esbuild';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { Thinker } from '../../../app/workers/thinker';
import { Threads } from '../../../app/workers/threads';
import { gameAt } from '../../support/positions';

const entryPoints = [path.join(__dirname, '../../../app/workers/thinker.worker.ts')];
const [{ text: code }] = buildSync({ entryPoints, bundle: true, platform: 'node', write: false }).outputFiles;

const context = { people: [false, false], offersMuted: false, moods: false };
const questionAt = (scenario) => ({ table: gameAt(scenario).table, mind: createMind('hard', 0, 1), context });
const BUYING = { dice: [[1, 2]], actions: ['roll'] };

let thinker, threads;
const ask = (question) => new Promise((resolve) => thinker.think(question, resolve));

beforeEach(() => {
  threads = 0;
  thinker = new Thinker(new Threads('thinker', () => (threads++, new Worker(code, { eval: true }))));
});
afterEach(() => thinker.stop());

test('thinks as the engine does, on one thread, whatever the rules', async () => {
  for (const rules of ['tycoon', 'tycoon', 'boxed']) {
    const question = questionAt({ ...BUYING, rules });
    const mind = structuredClone(question.mind);
    const thought = { ...decide(question.table, mind, context), mind };
    expect(JSON.stringify([await ask(question), await ask(question)])).toBe(
      JSON.stringify([{ thought }, { thought }]),
    );
  }
  expect(threads).toBe(1);
});

test('reports a failure, and answers the next question on a new thread', async () => {
  const { error } = await ask(questionAt({ actions: ['retire'] }));
  expect(error.message).toMatch(/game is over/);
  expect([(await ask(questionAt({}))).thought.action, threads]).toEqual([{ type: 'roll' }, 2]);
});

test('never gives a stopped thought as the answer to the next question', async () => {
  const unwanted = jest.fn();
  thinker.think(questionAt(BUYING), unwanted)();
  expect((await ask(questionAt({}))).thought.action).toEqual({ type: 'roll' });
  expect(unwanted).not.toHaveBeenCalled();
});
