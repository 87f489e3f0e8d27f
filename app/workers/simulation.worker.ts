import { answerBy, type Question } from '@property-tycoon/engine/analysis';
import {
  BotError,
  playSeries,
  type Bot,
  type CreateBot,
  type Entrant,
  type Tally,
} from '@property-tycoon/engine/computer';
import { once } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { CALLS, ENTRY, GAME, NONE, type Job, type PlayerEntry, type ThreadMessage } from './simulation-job';

const { series, games, claimed, activity } = workerData as Job;
const port = parentPort as MessagePort;
const send = (message: ThreadMessage): void => port.postMessage(message);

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
  try {
    return call();
  } finally {
    enter(NONE);
  }
}

function watchedBot(entry: number, create: () => Bot): Bot {
  const bot = watched(entry, create);
  // The engine says what is wrong with it.
  if (typeof bot?.decide !== 'function') return bot;
  return {
    decide: (table) => watched(entry, () => bot.decide(table)),
    observe: bot.observe ? (event, table) => watched(entry, () => bot.observe?.(event, table)) : undefined,
  };
}

async function load(player: PlayerEntry, entry: number): Promise<Entrant> {
  if (typeof player === 'string') return player;
  const { name, url } = player;
  enter(entry);
  const { default: createBot } = (await import(url).catch((error: unknown) => {
    throw new BotError(name, `it could not be loaded. ${String(error)}`);
  })) as { default?: CreateBot };
  enter(NONE);
  if (typeof createBot !== 'function')
    throw new BotError(name, 'its default export must be a createBot function.');
  return {
    name,
    createBot: (options) => watchedBot(entry, () => createBot(options)),
  };
}

/** The line of a bot's file at which it threw, if it did. */
function placeOf({ cause }: BotError): string {
  const frames = cause instanceof Error ? (cause.stack?.match(/^ +at .*/gm) ?? []) : [];
  const frame = frames.find((line) => !/<anonymous>\)|node:|[\\/]engine[\\/]dist[\\/]/.test(line));
  return frame && !frame.includes(__filename) ? `\n${frame}` : '';
}

function answerAll(player: Entrant, questions: Question[]): Tally {
  const tally = { games: 0, wins: questions.map(() => 0), tied: 0, unfinished: 0, turns: 0, rounds: 0 };
  for (const number of claimGames()) {
    tally.games++;
    if (answerBy(player, questions[number], number) === questions[number].right) tally.wins[number]++;
  }
  return tally;
}

async function play(): Promise<void> {
  const started = once(port, 'message');
  const players: Entrant[] = [];
  for (const [entry, player] of series.players.entries()) players.push(await load(player, entry));
  send({});
  await started;
  const { questions } = series;
  send({
    tally: questions ? answerAll(players[0], questions) : playSeries({ ...series, players }, claimGames()),
  });
}

void play().catch((error: unknown) => {
  if (!(error instanceof BotError)) throw error;
  send({ failure: { game: error.game ?? NONE, message: error.message + placeOf(error) } });
});
