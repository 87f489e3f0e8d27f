import { addTallies, type Series, type Tally } from '@property-tycoon/engine/computer';
import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { startWorker } from './background';

const PROGRESS_MILLISECONDS = 100;

export interface Job {
  series: Series;
  games: number;
  /** One shared counter, from which each worker takes the number of its next game. */
  claimed: Int32Array;
}

export interface Simulation extends Tally {
  /** Both while playing, so without the time that the workers take to start. */
  cpuSeconds: number;
  seconds: number;
  jobs: number;
}

async function nextMessages(workers: Worker[]): Promise<unknown[]> {
  return (await Promise.all(workers.map((worker) => once(worker, 'message')))).flat() as unknown[];
}

/** Plays a series over worker threads. The tally is the same however many there are. */
export async function simulate(
  series: Series,
  games: number,
  jobs: number,
  onProgress: (games: number) => void,
): Promise<Simulation> {
  const job: Job = { series, games, claimed: new Int32Array(new SharedArrayBuffer(4)) };
  const workers = Array.from({ length: Math.min(jobs, games) }, () =>
    startWorker('simulation', { workerData: job }),
  );
  const ticker = setInterval(
    () => onProgress(Math.max(0, Atomics.load(job.claimed, 0) - workers.length)),
    PROGRESS_MILLISECONDS,
  );
  try {
    await nextMessages(workers);
    const [cpuBefore, started] = [process.cpuUsage(), performance.now()];
    for (const worker of workers) worker.postMessage('play');
    const tallies = (await nextMessages(workers)) as Tally[];
    const { user, system } = process.cpuUsage(cpuBefore);
    return {
      ...tallies.reduce(addTallies),
      cpuSeconds: (user + system) / 1e6,
      seconds: Math.round(performance.now() - started) / 1000,
      jobs: workers.length,
    };
  } finally {
    clearInterval(ticker);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
