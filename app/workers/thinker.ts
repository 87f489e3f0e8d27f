import type { Worker } from 'node:worker_threads';
import type { Think, Thought, ThoughtOutcome } from '../shared/thinking';
import { startWorker } from './background';
import type { Constants, ThinkerMessage } from './thinker.worker';

/** A thread holds several megabytes, and starts again in less time than a computer pauses before it moves. */
const MAX_IDLE_MS = 20_000;

/** The thread on which computers think, one question at a time. It runs only while they have use for it. */
export class Thinker {
  private thread?: { worker: Worker; sent?: Constants; idle: NodeJS.Timeout };
  private listener?: (outcome: ThoughtOutcome) => void;

  constructor(private readonly start: () => Worker = () => startWorker('thinker')) {}

  readonly think: Think = ({ table: { board, rules, ...table }, ...rest }, onOutcome) => {
    if (this.listener) this.stop();
    const thread = (this.thread ??= this.openThread());
    const isKnown = thread.sent?.board === board && thread.sent.rules === rules;
    thread.sent = { board, rules };
    thread.idle.refresh();
    this.listener = onOutcome;
    const message: ThinkerMessage = { ...rest, table, constants: isKnown ? undefined : thread.sent };
    thread.worker.postMessage(message);
    // A thought that nobody waits for may be one that never ends.
    return () => this.listener === onOutcome && this.stop();
  };

  stop(): void {
    clearTimeout(this.thread?.idle);
    void this.thread?.worker.terminate();
    this.thread = this.listener = undefined;
  }

  private openThread(): NonNullable<Thinker['thread']> {
    const worker = this.start();
    const tell = (outcome: ThoughtOutcome): void => {
      if (worker !== this.thread?.worker) return;
      const { listener } = this;
      this.listener = undefined;
      if ('error' in outcome) this.stop();
      listener?.(outcome);
    };
    worker.on('message', (thought: Thought) => tell({ thought }));
    worker.on('error', (error) => tell({ error }));
    worker.unref();
    return { worker, idle: setTimeout(() => this.stop(), MAX_IDLE_MS).unref() };
  }
}
