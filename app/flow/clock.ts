import type { Timers } from './timers';

/** A system timer may ring this early by rounding. Any earlier, and the computer has slept. */
const EARLY_MS = 20;

interface Alarm {
  run: () => void;
  due: number;
  handle?: unknown;
}

/** Time played so far. Every delay in the statechart runs on it, so stopping it stops them all. */
export class GameClock implements Timers {
  private readonly alarms = new Set<Alarm>();
  private runningSince: number | null;

  constructor(
    private readonly timers: Timers,
    private elapsed: number,
  ) {
    this.runningSince = timers.now();
  }

  get isRunning(): boolean {
    return this.runningSince !== null;
  }

  now(): number {
    return this.elapsed + (this.runningSince === null ? 0 : this.timers.now() - this.runningSince);
  }

  setTimeout(run: () => void, ms: number): Alarm {
    const alarm: Alarm = { run, due: this.now() + ms };
    this.alarms.add(alarm);
    if (this.runningSince !== null) this.arm(alarm);
    return alarm;
  }

  clearTimeout(alarm: Alarm): void {
    if (this.alarms.delete(alarm)) this.timers.clearTimeout(alarm.handle);
  }

  stop(): void {
    this.elapsed = this.now();
    this.runningSince = null;
    for (const alarm of this.alarms) this.timers.clearTimeout(alarm.handle);
  }

  start(): void {
    if (this.runningSince !== null) return;
    this.runningSince = this.timers.now();
    for (const alarm of this.alarms) this.arm(alarm);
  }

  private arm(alarm: Alarm): void {
    const ring = (): void => {
      if (alarm.due - this.now() > EARLY_MS) return this.arm(alarm);
      this.alarms.delete(alarm);
      alarm.run();
    };
    alarm.handle = this.timers.setTimeout(ring, Math.max(0, alarm.due - this.now()));
  }
}
