// A bot in any language: a program that is told of its games in lines of JSON. docs/bots.md has the protocol.

import { legalActions, type Action, type GameEvent } from '@property-tycoon/engine';
import { BotError, type CreateBot, type Series } from '@property-tycoon/engine/computer';
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { ThreadMessage } from './job';

const IS_WINDOWS = process.platform === 'win32';
const MAX_LINE_LENGTH = 100_000;
const QUOTED_LENGTH = 200;

/** Ends a command's shell, and all that it has started. */
export function stopProgram(pid: number): void {
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended.
  }
}

export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<string | null>;
  private asker?: { resolve: (action: Action) => void; reject: (error: Error) => void };
  private fault?: BotError;
  private partLine = '';

  constructor(
    private readonly name: string,
    command: string,
    send: (message: ThreadMessage) => void,
  ) {
    // In a group of its own, so that whatever it starts can be stopped with it.
    const child = (this.child = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true }));
    const { pid } = child;
    if (pid !== undefined) {
      send({ pid, isRunning: true });
      child.on('exit', () => {
        if (!IS_WINDOWS) stopProgram(pid);
        send({ pid, isRunning: false });
      });
    }
    child.on('error', ({ message }) => this.fail(`it could not be started: ${message}.`));
    // Its exit says why it has stopped reading.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text));
    child.stderr.setEncoding('utf8').on('data', (printed: string) => send({ printed }));
    this.closed = new Promise((resolve) =>
      child.on('close', (status, signal) => {
        const stopped = `it was stopped by ${signal}.`;
        this.fail(signal ? stopped : `it exited early, with status ${status}.`);
        // One that lingers after its last game is killed, which spoils no result.
        resolve(
          status ? `it exited with status ${status}.` : signal === 'SIGKILL' ? null : signal && stopped,
        );
      }),
    );
  }

  creator({ board, rules }: Pick<Series, 'board' | 'rules'>): CreateBot {
    return ({ seat, seed }) => {
      const events: GameEvent[] = [];
      this.tell({ type: 'start', seat, seed, board, rules });
      return {
        observe: (event) => void events.push(event),
        decide: (table) => {
          const [legal, changing] = [legalActions(table), { ...table, board: undefined, rules: undefined }];
          return this.ask({ type: 'decide', table: changing, legal, events: events.splice(0) });
        },
        onGameEnd: (winners) => this.tell({ type: 'end', winners, events }),
      };
    };
  }

  /** Ends its input, and waits while it saves what it has learned. */
  async close(): Promise<void> {
    this.child.stdin.end();
    const problem = await this.closed;
    if (problem) throw new BotError(this.name, problem);
  }

  private tell(message: object): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  private ask(message: object): Promise<Action> {
    return new Promise((resolve, reject) => {
      if (this.fault) return reject(this.fault);
      this.asker = { resolve, reject };
      this.tell(message);
    });
  }

  private hear(text: string): void {
    if (this.fault) return;
    const lines = (this.partLine + text).split('\n');
    this.partLine = lines.pop()!;
    for (const line of lines) if (line.trim() !== '') this.take(line.trim());
    if (this.partLine.length > MAX_LINE_LENGTH) this.fail('it wrote a line far too long to be an action.');
  }

  /** The referee checks that it is an action. */
  private take(line: string): void {
    const refuse = (cause: string): void =>
      this.fail(`it wrote ${line.slice(0, QUOTED_LENGTH)}, ${cause}. Print all but moves to standard error.`);
    if (!this.asker) return refuse('when nothing was asked');
    try {
      this.asker.resolve(JSON.parse(line) as Action);
      this.asker = undefined;
    } catch {
      refuse('which is not an action in JSON');
    }
  }

  private fail(problem: string): void {
    this.fault ??= new BotError(this.name, problem);
    this.asker?.reject(this.fault);
  }
}
