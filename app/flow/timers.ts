export interface Timers {
  /** Milliseconds that only ever run forwards, whatever the system's clock is set to. */
  now(): number;
  setTimeout(run: () => void, ms: number): unknown;
  clearTimeout(handle: unknown): void;
}

export const SYSTEM_TIMERS: Timers = {
  now: () => performance.now(),
  setTimeout: (run, ms) => setTimeout(run, ms),
  clearTimeout: (handle) => clearTimeout(handle as NodeJS.Timeout),
};

const PULSE_MS = 1000;
const MAX_GAP_MS = 3000;

/** Leaves out time spent asleep, which some systems count and not all announce. A missed pulse gives it away. */
export function wakingTimers(system: Timers): Timers {
  let seen = system.now();
  let awake = 0;
  const now = (): number => {
    const gap = system.now() - seen;
    seen += gap;
    return (awake += Math.min(gap, MAX_GAP_MS));
  };
  const pulse = (): void => {
    now();
    system.setTimeout(pulse, PULSE_MS);
  };
  pulse();
  return {
    now,
    setTimeout: (run, ms) => system.setTimeout(run, ms),
    clearTimeout: (handle) => system.clearTimeout(handle),
  };
}
