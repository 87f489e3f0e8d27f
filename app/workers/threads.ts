// Work off the main thread. A worker serves a table of tasks, and `Threads` runs them by name.

import path from 'node:path';
import { parentPort, Worker, type WorkerOptions } from 'node:worker_threads';

type OnProgress = (done: number) => void;
type Tasks = Record<string, (subject: never, onProgress: OnProgress) => unknown>;
type Message = { progress: number } | { result: unknown };

const PROGRESS_MS = 80;

/** Called in a worker. It gives the tasks back, for their type. */
export function serve<Served extends Tasks>(tasks: Served): Served {
  const post = (message: Message): void => parentPort?.postMessage(message);
  let postedAt = -Infinity;
  const onProgress: OnProgress = (progress) => {
    if (performance.now() - postedAt < PROGRESS_MS) return;
    postedAt = performance.now();
    post({ progress });
  };
  parentPort?.on('message', ({ task, subject }: { task: string; subject: never }) => {
    void Promise.resolve(tasks[task](subject, onProgress)).then((result) => post({ result }));
  });
  return tasks;
}

/** Starts `NAME.worker.ts`, which the build puts beside the bundle that calls this. */
export function startWorker(name: string, options?: WorkerOptions): Worker {
  return new Worker(path.join(__dirname, `${name}.worker.js`), options);
}

/** The result is null if the task is stopped. */
type Run<Served extends Tasks> = <Task extends keyof Served>(
  task: Task,
  subject: Parameters<Served[Task]>[0],
  onProgress?: OnProgress,
) => Promise<Awaited<ReturnType<Served[Task]>> | null>;

export class Threads<Served extends Tasks> {
  private readonly all = new Set<Worker>();
  private readonly idle = new Set<Worker>();

  constructor(
    private readonly name: string,
    private readonly start = startWorker,
  ) {}

  /** Its thread then waits for another task until it is stopped, since a new one is several times slower at first. */
  readonly run: Run<Served> = (task, subject, onProgress) => {
    const worker = [...this.idle].at(-1) ?? this.start(this.name);
    this.idle.delete(worker);
    this.all.add(worker);
    return new Promise((resolve, reject) => {
      worker.removeAllListeners('message').removeAllListeners('error').removeAllListeners('exit');
      worker.on('message', (message: Message) => {
        if (!this.all.has(worker)) return;
        if ('progress' in message) return onProgress?.(message.progress);
        this.idle.add(worker);
        resolve(message.result as never);
      });
      worker.on('error', reject).on('exit', () => {
        this.all.delete(worker);
        this.idle.delete(worker);
        resolve(null);
      });
      worker.postMessage({ task, subject });
    });
  };

  /** Cancels any other task, and leaves no thread behind. */
  readonly runAlone: Run<Served> = (...given) => {
    this.stop();
    return this.run(...given).finally(() => this.idle.size > 0 && this.stop());
  };

  stop(): void {
    for (const worker of this.all) void worker.terminate();
    this.all.clear();
    this.idle.clear();
  }
}
