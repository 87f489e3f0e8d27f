import { answerByAny, type Question } from '@property-tycoon/engine/analysis';
import { BotError, playSeriesAsync } from '@property-tycoon/engine/computer';
import type { CreateBot, Entrant, Series, Tally } from '@property-tycoon/engine/computer';
import { on } from 'node:events';
import path from 'node:path';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { RefusedFile } from '../../shared/refused-file';
import { CALLS, CLOSING, ENTRY, GAME, NONE, type Job, type PlayerEntry, type ThreadMessage } from './job';
import { Program } from './program';
import { writeGame } from '../write-game';
import { SAVE_EXTENSION } from '../../shared/save-limits';
import { LEVEL_NAMES, type Seat } from '../../shared/setup';

const { series, games, saves, claimed, activity } = workerData as Job;
const port = parentPort as MessagePort;
const send = (message: ThreadMessage): void => port.postMessage(message);

const programs = new Map<number, Program>();

// A thread's own streams hold their output back while it is busy, and lose it when it is stopped.
process.stdout.write = process.stderr.write = (printed: string | Uint8Array) => {
  send({ printed });
  return true;
};

function* claimGames(): Generator<number> {
  for (let game = Atomics.add(claimed, 0, 1); game < games; game = Atomics.add(claimed, 0, 1)) {
    Atomics.store(activity, GAME, game);
    yield game;
  }
}

function enter(entry: number): void {
  Atomics.add(activity, CALLS, 1);
  Atomics.store(activity, ENTRY, entry);
}

function watched<Result>(entry: number, call: () => Result): Result {
  enter(entry);
  const result = call();
  if (typeof (result as PromiseLike<unknown> | undefined)?.then === 'function')
    return Promise.resolve(result).finally(() => enter(NONE)) as Result;
  enter(NONE);
  return result;
}

function watchedBots(entry: number, createBot: CreateBot): CreateBot {
  return (options) => {
    const bot = watched(entry, () => createBot(options));
    // The engine says what is wrong with it.
    if (typeof bot?.decide !== 'function') return bot;
    return {
      decide: (table) => watched(entry, () => bot.decide(table)),
      observe: bot.observe && ((event, table) => watched(entry, () => bot.observe?.(event, table))),
      onGameEnd: (winners) => watched(entry, () => bot.onGameEnd?.(winners)),
    };
  };
}

async function load(player: PlayerEntry, entry: number): Promise<Entrant> {
  if (typeof player === 'string') return player;
  const { name } = player;
  if ('command' in player) {
    const program = new Program(name, player.command, send);
    programs.set(entry, program);
    return { name, createBot: watchedBots(entry, program.creator(series)), isRelay: true };
  }
  enter(entry);
  const { default: createBot } = (await import(player.url).catch((error: unknown) => {
    throw new BotError(name, `it could not be loaded. ${String(error)}`);
  })) as { default?: CreateBot };
  enter(NONE);
  if (typeof createBot !== 'function')
    throw new BotError(name, 'its default export must be a createBot function.');
  return { name, createBot: watchedBots(entry, createBot) };
}

/** The line of a bot's file at which it threw, if it did. */
function placeOf({ cause }: BotError): string {
  const frames = cause instanceof Error ? (cause.stack?.match(/^ +at .*/gm) ?? []) : [];
  const frame = frames.find((line) => !/<anonymous>\)|node:|[\\/]engine[\\/]dist[\\/]/.test(line));
  return frame && !frame.includes(__filename) ? `\n${frame}` : '';
}

async function answerAll(player: Entrant, questions: Question[]): Promise<Tally> {
  const tally = { games: 0, wins: questions.map(() => 0), tied: 0, unfinished: 0, turns: 0, rounds: 0 };
  for (const number of claimGames()) {
    const question = questions[number];
    tally.games++;
    if ((await answerByAny(player, question, number)) === question.right) tally.wins[number]++;
  }
  return tally;
}

/** The window has neither bots nor `baseline`, so their seats are people's. The number is the entry's in `--players`. */
function sitterOf(entry: number): Pick<Seat, 'name' | 'playedBy'> {
  const player = series.players[entry];
  if (typeof player === 'string' && player !== 'baseline')
    return { name: `${LEVEL_NAMES[player]()} ${entry + 1}`, playedBy: player };
  return { name: `${player === 'baseline' ? 'Baseline' : 'Bot'} ${entry + 1}`, playedBy: 'person' };
}

function saverTo(folder: string): Series['onGame'] {
  return ({ number, seed, entries, actions }) => {
    const name = `game-${String(number + 1).padStart(String(games).length, '0')}.${SAVE_EXTENSION}`;
    const [players, opening] = [entries.map(sitterOf), { seed, prepared: null }];
    writeGame(path.join(folder, name), { ...series, players, moods: false, opening, actions });
  };
}

async function play(): Promise<void> {
  // While this listens the thread lives on, even if all that is left is a promise that nobody will keep.
  const orders = on(port, 'message');
  const players: Entrant[] = [];
  for (const [entry, player] of series.players.entries()) players.push(await load(player, entry));
  send({});
  await orders.next();
  const onGame = saves === undefined ? undefined : saverTo(saves);
  const tally = series.questions
    ? await answerAll(players[0], series.questions)
    : await playSeriesAsync({ ...series, players, onGame }, claimGames());
  send({ tally });
  await orders.next();
  Atomics.store(activity, GAME, CLOSING);
  for (const [entry, program] of programs) await watched(entry, () => program.close());
  send({});
}

void play().catch((error: unknown) => {
  enter(NONE);
  if (error instanceof RefusedFile)
    return send({ failure: { game: activity[GAME], message: error.message } });
  if (!(error instanceof BotError)) throw error;
  send({ failure: { game: error.game ?? NONE, message: error.message + placeOf(error) } });
});
