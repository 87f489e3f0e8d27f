import { decide } from '@property-tycoon/engine/computer';

/** Timers that move only when a test moves them. */
export class ManualTimers {
  time = 0;
  pending = new Set();

  now() {
    return this.time;
  }

  setTimeout(run, ms) {
    const timer = { run, due: this.time + ms };
    this.pending.add(timer);
    return timer;
  }

  clearTimeout(timer) {
    this.pending.delete(timer);
  }

  /** Runs the next timer that is due by `limit`, and says whether there was one. */
  runNext(limit = Infinity) {
    let next;
    for (const timer of this.pending) if (timer.due <= limit && (!next || timer.due < next.due)) next = timer;
    if (!next) return false;
    this.pending.delete(next);
    this.time = Math.max(this.time, next.due);
    next.run();
    return true;
  }

  advance(ms) {
    const limit = this.time + ms;
    while (this.runNext(limit));
    this.time = limit;
  }
}

/** Computers that think on this thread, and answer when the timers next move. */
export function thinkingOn(timers) {
  return ({ table, mind: before, context }, onOutcome) => {
    const timer = timers.setTimeout(() => {
      const mind = structuredClone(before);
      onOutcome({ thought: { ...decide(table, mind, context), mind } });
    }, 0);
    return () => timers.clearTimeout(timer);
  };
}
