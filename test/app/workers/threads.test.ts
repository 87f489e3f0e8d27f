import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Threads } from '../../../app/workers/threads';

const ECHO = `const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ subject }) => parentPort.postMessage({ result: subject }));`;

test('a thread that ends between tasks is given no more', async () => {
  const started = [];
  const threads = new Threads('echo', () => started[started.push(new Worker(ECHO, { eval: true })) - 1]);
  expect([await threads.run('echo', 1), await threads.run('echo', 2), started.length]).toEqual([1, 2, 1]);
  await Promise.all([once(started[0], 'exit'), started[0].terminate()]);
  const answer = threads.run('echo', 3);
  expect(started).toHaveLength(2);
  expect(await answer).toBe(3);
  threads.stop();
});
