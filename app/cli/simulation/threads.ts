import { addTallies, BotError, type Tally } from '@property-tycoon/engine/computer';
import { statSync } from 'node:fs';
import type { Worker } from 'node:worker_threads';
import { startWorker } from '../../workers/threads';
import { printable, progressBar } from '../output';
import {
  CALLS,
  CLOSING,
  ENTRY,
  GAME,
  NONE,
  type Job,
  type Report,
  type SimulationSeries,
  type ThreadMessage,
} from './job';
import { stopProgram } from './program';

const TICKS_PER_SECOND = 10;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface SimulationOptions {
  games: number;
  jobs: number;
  saves?: string;
  /** The longest that one call to a bot may take. */
  botSeconds: number;
}

export interface Simulation extends Tally {
  /** Both while playing, so without the time that the workers take to start. */
  cpuSeconds: number;
  seconds: number;
  jobs: number;
}

/** One worker, watched for a bot that takes it over or ends it. */
class Thread {
  readonly worker: Worker;
  private readonly job: Job;
  private listener?: (report: Report) => void;
  private failed?: Report;
  private lastCall = 0;
  private ticksInCall = 0;
  private readonly programs = new Set<number>();

  constructor(
    job: Omit<Job, 'activity'>,
    private readonly botSeconds: number,
  ) {
    this.job = { ...job, activity: new Int32Array(new SharedArrayBuffer(12)).fill(NONE) };
    this.worker = startWorker('simulation', { workerData: this.job })
      .on('message', (message: ThreadMessage) => {
        if ('printed' in message) process.stderr.write(printable(Buffer.from(message.printed).toString()));
        else if (!('pid' in message)) this.report(message);
        else if (message.isRunning) this.programs.add(message.pid);
        else this.programs.delete(message.pid);
      })
      .on('error', (error) => this.fail(`the thread was stopped by ${String(error)}`))
      .on('exit', (status) => this.fail(`the thread exited early, with status ${status}.`));
  }

  nextReport(): Promise<Report> {
    return new Promise((resolve) => (this.failed ? resolve(this.failed) : (this.listener = resolve)));
  }

  /** Time is counted in ticks, so that a machine that sleeps does not fail a bot. */
  tick(): void {
    const { activity } = this.job;
    const call = Atomics.load(activity, CALLS);
    const stillInCall = call === this.lastCall && Atomics.load(activity, ENTRY) !== NONE;
    this.ticksInCall = stillInCall ? this.ticksInCall + 1 : 0;
    this.lastCall = call;
    const { botSeconds } = this;
    if (this.ticksInCall !== botSeconds * TICKS_PER_SECOND) return;
    const [game, player] = [activity[GAME], this.job.series.players[activity[ENTRY]]];
    const what = game === NONE ? 'finished loading' : 'ended its turn';
    const hint = typeof player === 'object' && 'command' in player ? ' Does it flush its output?' : '';
    // A program that lingers has played all its games, and is simply stopped.
    if (game === CLOSING) this.stopPrograms();
    else
      this.fail(
        `it never ${what}: there was no answer in ${botSeconds} s. --bot-seconds allows longer.${hint}`,
      );
  }

  stopPrograms(): void {
    for (const pid of this.programs) stopProgram(pid);
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
    this.stopPrograms();
  }

  private fail(problem: string): void {
    const { series, activity } = this.job;
    const [player, game] = [series.players[activity[ENTRY]], activity[GAME]];
    const message =
      typeof player === 'object'
        ? new BotError(player.name, problem, game < 0 ? undefined : game).message
        : `The simulation failed: ${problem}`;
    this.report({ failure: { game, message } });
    void this.stop();
  }

  private report(report: Report): void {
    if (report.failure) this.failed ??= report;
    this.listener?.(report);
  }
}

/** Plays a series over worker threads. The tally, or the failure, is the same however many there are. */
export async function simulate(series: SimulationSeries, options: SimulationOptions): Promise<Simulation> {
  const { games, jobs, saves, botSeconds } = options;
  const files = series.players.flatMap((one) => (typeof one === 'object' && 'url' in one ? one.name : []));
  const missing = files.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
  if (missing) throw new Error(`The bot ${missing} was not found: there is no such file.`);
  const bar = progressBar(process.stderr, games, series.questions && 'puzzles');
  const claimed = new Int32Array(new SharedArrayBuffer(4));
  const threads = Array.from(
    { length: Math.min(jobs, games) },
    () => new Thread({ series, games, saves, claimed }, botSeconds),
  );
  const interrupt = (signal: NodeJS.Signals): void => {
    for (const thread of threads) thread.stopPrograms();
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, interrupt);
  let failing = false;
  const ticker = setInterval(() => {
    if (!failing) bar.show(Math.max(0, Atomics.load(claimed, 0) - threads.length));
    for (const thread of threads) thread.tick();
  }, 1000 / TICKS_PER_SECOND);

  // After a failure no game is begun, but those under way are finished, since an earlier one may fail too.
  async function nextTallies(): Promise<Tally[]> {
    const reports = await Promise.all(
      threads.map(async (thread) => {
        const report = await thread.nextReport();
        if (report.failure) {
          failing = true;
          Atomics.store(claimed, 0, games);
        }
        return report;
      }),
    );
    const [earliest] = reports
      .flatMap(({ failure }) => failure ?? [])
      .sort((one, other) => one.game - other.game);
    if (earliest) throw new Error(earliest.message);
    return reports.flatMap(({ tally }) => tally ?? []);
  }

  function order(what: 'play' | 'close'): Promise<Tally[]> {
    for (const { worker } of threads) worker.postMessage(what);
    return nextTallies();
  }

  try {
    await nextTallies();
    const [cpuBefore, started] = [process.cpuUsage(), performance.now()];
    const tallies = await order('play');
    const { user, system } = process.cpuUsage(cpuBefore);
    const seconds = Math.round(performance.now() - started) / 1000;
    await order('close');
    return {
      ...tallies.reduce(addTallies),
      cpuSeconds: (user + system) / 1e6,
      seconds,
      jobs: threads.length,
    };
  } finally {
    clearInterval(ticker);
    bar.clear();
    await Promise.all(threads.map((thread) => thread.stop()));
    for (const signal of ENDING_SIGNALS) process.off(signal, interrupt);
  }
}
