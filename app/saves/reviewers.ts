import { isSuspect } from '@property-tycoon/engine/analysis';
import type { Worker } from 'node:worker_threads';
import type { Findings, Trials } from '../shared/contract/review';
import { startWorker, type WorkerMessage } from '../workers/background';
import type { Tasks } from './review.worker';

/** The threads that review. They last until they are stopped, since a new one is several times slower at first. */
export class Reviewers {
  private readonly all = new Set<Worker>();
  private idle: Worker[] = [];

  /** Null if it is stopped. */
  run<Task extends keyof Tasks>(
    task: Task,
    subject: Parameters<Tasks[Task]>[0],
    onProgress?: (share: number) => void,
  ): Promise<ReturnType<Tasks[Task]> | null> {
    const worker = this.idle.pop() ?? startWorker('review');
    this.all.add(worker);
    return new Promise((resolve, reject) => {
      worker.removeAllListeners('message').removeAllListeners('error').removeAllListeners('exit');
      worker.on('message', (message: WorkerMessage) => {
        if (!this.all.has(worker)) return;
        if ('progress' in message) return onProgress?.(message.progress);
        this.idle.push(worker);
        resolve(message.result as ReturnType<Tasks[Task]>);
      });
      worker.on('error', reject).on('exit', () => resolve(null));
      worker.postMessage({ task, subject });
    });
  }

  /**
   * Plays out each doubtful verdict that has no trial yet, people's first, and gives all the trials: the same however
   * many `threads` there are. Null if it is stopped.
   */
  async confirm(
    { deciders, trials: known }: Findings,
    threads: number,
    onTrial: (trials: Trials) => void,
  ): Promise<Trials | null> {
    const trials = { ...known };
    const waiting = deciders.flatMap(({ verdicts }) =>
      verdicts
        .filter((verdict) => isSuspect(verdict) && !(verdict.crux in trials))
        .sort((one, other) => other.estimate - one.estimate),
    );
    const work = async (): Promise<boolean> => {
      for (let verdict; (verdict = waiting.shift());) {
        const trial = await this.run('trial', verdict);
        if (!trial) return false;
        trials[verdict.crux] = trial;
        onTrial(trials);
      }
      return true;
    };
    const finished = await Promise.all(Array.from({ length: threads }, work));
    return finished.every(Boolean) ? trials : null;
  }

  stop(): void {
    for (const worker of this.all) void worker.terminate();
    this.all.clear();
    this.idle = [];
  }
}
