import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { BalanceCheck } from '../boards/balance';
import type { Source } from '../boards/import/gather';

export type Job = { kind: 'import'; sources: Source[] } | { kind: 'balance'; check: BalanceCheck };
export type WorkerMessage = { progress: number } | { result: unknown };

/** Runs slow work off the main thread, one job at a time: a new one cancels the last. */
export class Background<Result> {
  private worker: Worker | undefined;

  /** Null if the job is cancelled. */
  run(job: Job, onProgress?: (done: number) => void): Promise<Result | null> {
    this.cancel();
    const worker = new Worker(path.join(__dirname, 'boards.worker.js'), { workerData: job });
    this.worker = worker;
    return new Promise((resolve, reject) => {
      worker.on('message', (message: WorkerMessage) => {
        if (worker !== this.worker) return;
        if ('result' in message) resolve(message.result as Result);
        else onProgress?.(message.progress);
      });
      worker.on('error', reject);
      worker.on('exit', () => resolve(null));
    });
  }

  cancel(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}
