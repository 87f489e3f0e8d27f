// Stands between a game and a bot that is not built in, which sees only copies and whose every answer is checked.

import type { Bot, BotOptions, NamedBot } from '../computer/bot';
import { IN_ENGLISH } from '../language/language';
import { readAction, type Action } from '../model/action';
import type { Board } from '../model/board';
import type { Table } from '../model/game';
import { isObject, quoted } from '../model/problems';
import { refusalOf } from '../rules/legality';
import { inFigures } from '../words/phrases';
import { wordRefusal } from '../words/refusals';

const MAX_MOVES_IN_A_TURN = 10_000;
/** Bids must rise, and an answer closes an offer, so a turn that never ends is not their doing. */
const UNCOUNTED_MOVES: Action['type'][] = ['bid', 'accept', 'reject'];

/** A bot broke its side of the interface. If it threw, `cause` is what it threw. */
export class BotError extends Error {
  override name = 'BotError';

  /** `game` is the game's number in a series, from 0. The message counts from 1. */
  constructor(
    readonly bot: string,
    readonly problem: string,
    readonly game?: number,
    options?: ErrorOptions,
  ) {
    super(`The bot ${bot} failed${game === undefined ? '' : ` in game ${game + 1}`}: ${problem}`, options);
  }
}

/** Work that stops for each move that a bot has only promised. So it is written once, to be run with or without waiting. */
export type Waiting<Result> = Generator<Promise<Action>, Result, Action>;

/** For work in which no bot may keep it waiting. */
export function atOnce<Result>(work: Waiting<Result>): Result {
  return work.next().value as Result;
}

export async function inTime<Result>(work: Waiting<Result>): Promise<Result> {
  let step = work.next();
  while (!step.done)
    step = await step.value.then(
      (action) => work.next(action),
      (error) => work.throw(error),
    );
  return step.value;
}

/** Names the game in which a bot's fault comes. */
export function* inGame<Result>(game: number, work: Waiting<Result>): Waiting<Result> {
  try {
    return yield* work;
  } catch (error) {
    throw error instanceof BotError
      ? new BotError(error.bot, error.problem, game, { cause: error.cause })
      : error;
  }
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return isObject(value) && typeof value.then === 'function';
}

/** Several times quicker than a round trip through JSON, which counts when it is done for every event. */
function copyData<Data>(data: Data): Data {
  if (!isObject(data)) return data;
  if (Array.isArray(data)) return data.map(copyData) as Data;
  const copy: Record<string, unknown> = { ...data };
  for (const key in copy) if (isObject(copy[key])) copy[key] = copyData(copy[key]);
  return copy as Data;
}

/** The path to the first difference, such as `.players[0].cash`, or null if there is none. */
function firstChange(before: unknown, after: unknown): string | null {
  if (Object.is(before, after)) return null;
  if (!isObject(before) || !isObject(after)) return '';
  if (Array.isArray(before)) {
    if (before.length !== after.length) return '';
    for (let index = 0; index < before.length; index++) {
      const path = firstChange(before[index], after[index]);
      if (path !== null) return `[${index}]${path}`;
    }
    return null;
  }
  for (const key in before) {
    const path = firstChange(before[key], after[key]);
    if (path !== null) return `.${key}${path}`;
  }
  for (const key in after) if (!(key in before)) return `.${key}`;
  return null;
}

/** Seats a bot for one game. Whatever it does wrong is thrown as a `BotError`. */
export function referee(
  { name, createBot, isRelay }: NamedBot,
  options: BotOptions,
  board: Board,
  mayWait: boolean,
): Bot<Action | Promise<Action>> {
  function fail(problem: string, options?: ErrorOptions): never {
    throw new BotError(name, problem, undefined, options);
  }

  /** A bot that stands for a program has its own words for that program's faults. */
  function threw(method: string, cause: unknown): never {
    if (cause instanceof BotError) throw cause;
    fail(`${method} threw ${quoted(cause)}`, { cause });
  }

  function call<Result>(method: string, work: () => Result): Result {
    let result: Result;
    try {
      result = work();
    } catch (cause) {
      threw(method, cause);
    }
    if (!isPromise(result) || (mayWait && method === 'decide')) return result;
    // Or its rejection would end the process, and hide this fault.
    result.then(undefined, () => {});
    const remedy = method === 'decide' ? 'only playSeriesAsync waits for one' : 'only decide may';
    fail(`${method} returned a promise, but ${remedy}.`);
  }

  const boardCopy = copyData(board);
  const copyOf = (table: Table): Table =>
    isRelay ? table : { ...copyData({ ...table, board: null }), board: boardCopy };

  function checkUnchanged(method: string, table: Table, copy: Table): void {
    const change = isRelay ? null : firstChange({ ...table, board: boardCopy }, copy);
    if (change !== null) fail(`${method} changed the table, at table${change}.`);
  }

  let [round, turn, moves] = [-1, -1, 0];

  function countMove(table: Table, action: Action): void {
    if (table.round !== round || table.turn !== turn) [round, turn, moves] = [table.round, table.turn, 0];
    if (UNCOUNTED_MOVES.includes(action.type) || ++moves <= MAX_MOVES_IN_A_TURN) return;
    fail(
      `it never ended its turn, in ${inFigures(IN_ENGLISH, MAX_MOVES_IN_A_TURN)} moves. The last was ${quoted(action)}.`,
    );
  }

  function moveOf(answer: unknown, table: Table, copy: Table): Action {
    checkUnchanged('decide', table, copy);
    // The copy is out of the bot's reach, and has no remark of its own that a save would refuse.
    const action = call('decide', () => readAction(answer));
    if (typeof action === 'string')
      fail(
        `it answered ${quoted(answer)}, which is not an action: its "${action}" is missing or of the wrong kind.`,
      );
    if (action.type === 'time') fail(`its move ${quoted(action)} was refused. Only the clock calls time.`);
    const refusal = refusalOf(table, action);
    if (refusal) fail(`its move ${quoted(action)} was refused. ${wordRefusal(IN_ENGLISH, table, refusal)}`);
    countMove(table, action);
    return action;
  }

  const bot = call('createBot', () => createBot(options));
  if (typeof bot?.decide !== 'function')
    fail(`createBot returned ${quoted(bot)}, which has no decide function.`);

  return {
    decide(table) {
      const copy = copyOf(table);
      const answer = call('decide', () => bot.decide(copy));
      if (!isPromise(answer)) return moveOf(answer, table, copy);
      return Promise.resolve(answer).then(
        (kept) => moveOf(kept, table, copy),
        (cause) => threw('decide', cause),
      );
    },
    observe:
      bot.observe &&
      ((event, table) => {
        const copy = copyOf(table);
        call('observe', () => bot.observe?.(copyData(event), copy));
        checkUnchanged('observe', table, copy);
      }),
    onGameEnd(winners) {
      call('onGameEnd', () => bot.onGameEnd?.([...winners]));
      // This check is too slow to make after every move.
      const change = firstChange(board, boardCopy);
      if (change !== null) fail(`it changed the table, at table.board${change}.`);
    },
  };
}
