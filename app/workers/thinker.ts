import type { Think, ThoughtOutcome } from '../shared/thinking';
import type { Constants, thinkerTasks } from './thinker.worker';
import { Threads } from './threads';

/** A thread holds several megabytes, and starts again in less time than a computer pauses before it moves. */
const MAX_IDLE_MS = 20_000;

/** The thread on which computers think, one question at a time. It runs only while they have use for it. */
export class Thinker {
  private sent?: Constants;
  private idle?: NodeJS.Timeout;
  private listener?: (outcome: ThoughtOutcome) => void;

  constructor(private readonly thread = new Threads<typeof thinkerTasks>('thinker')) {}

  readonly think: Think = ({ table: { board, rules, ...table }, ...rest }, onOutcome) => {
    if (this.listener) this.stop();
    const isKnown = this.sent?.board === board && this.sent.rules === rules;
    [this.sent, this.listener] = [{ board, rules }, onOutcome];
    (this.idle ??= setTimeout(() => this.stop(), MAX_IDLE_MS)).refresh();
    const tell = (outcome: ThoughtOutcome): void => {
      if (this.listener !== onOutcome) return;
      this.listener = undefined;
      if ('error' in outcome) this.stop();
      onOutcome(outcome);
    };
    this.thread.run('think', { ...rest, table, constants: isKnown ? undefined : this.sent }).then(
      (thought) => thought && tell({ thought }),
      (error: unknown) => tell({ error }),
    );
    // A thought that nobody waits for may be one that never ends.
    return () => this.listener === onOutcome && this.stop();
  };

  stop(): void {
    clearTimeout(this.idle);
    this.thread.stop();
    this.sent = this.idle = this.listener = undefined;
  }
}
