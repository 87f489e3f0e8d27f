import path from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';

export type WorkerMessage = { progress: number } | { result: unknown };

/** Starts `NAME.worker.ts`, which the build puts beside the bundle that calls this. */
export function startWorker(name: string, options?: WorkerOptions): Worker {
  return new Worker(path.join(__dirname, `${name}.worker.js`), options);
}

/** Runs slow work off the main thread, one job at a time: a new one cancels the last. */
export class Background<Job, Result> {
  private worker: Worker | undefined;

  constructor(private readonly name: string) {}

  /** Null if the job is cancelled. */
  run(job: Job, onProgress?: (done: number) => void): Promise<Result | null> {
    this.cancel();
    const worker = startWorker(this.name, { workerData: job });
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
