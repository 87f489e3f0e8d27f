// Stands between a game and a bot that is not built in, which sees only copies and whose every answer is checked.

import type { Bot, NamedBot } from '../computer/bot';
import { IN_ENGLISH } from '../language/language';
import { ESTATE_ACTIONS, PLAIN_ACTIONS, type Action } from '../model/action';
import type { Board } from '../model/board';
import { MAX_PLAYERS, type Table } from '../model/game';
import { randomBelow, seededRandom } from '../model/random';
import { refusalOf } from '../rules/legality';
import { inFigures } from '../words/phrases';
import { explainRefusal } from '../words/refusals';

const MAX_MOVES_IN_A_TURN = 10_000;
const MAX_QUOTED_LENGTH = 200;
/** Bids must rise, and an answer closes an offer, so a turn that never ends is not their doing. */
const UNCOUNTED_MOVES: Action['type'][] = ['bid', 'accept', 'reject'];
/** Past the streams of the dice and the levels. */
const FIRST_BOT_STREAM = MAX_PLAYERS + 2;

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

export interface RefereedBot extends Bot {
  /** The checks that are too slow to make after every move. */
  finish?(): void;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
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

function isBundle(value: unknown): boolean {
  if (!isObject(value)) return false;
  return typeof value.cash === 'number' && Array.isArray(value.deeds) && value.deeds.every(Number.isInteger);
}

function isAction(value: unknown): value is Action {
  if (!isObject(value)) return false;
  if (value.type === 'bid') return typeof value.amount === 'number';
  if (value.type === 'offer')
    return Number.isInteger(value.to) && isBundle(value.give) && isBundle(value.get);
  if (ESTATE_ACTIONS.some((type) => type === value.type)) return Number.isInteger(value.square);
  return PLAIN_ACTIONS.some((type) => type === value.type);
}

function quoted(value: unknown): string {
  let text: string;
  try {
    text = value instanceof Error ? String(value) : (JSON.stringify(value) ?? typeof value);
  } catch {
    text = 'something that is not plain data';
  }
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

/** Seats a bot for one game. Whatever it does wrong is thrown as a `BotError`. */
export function referee(
  { name, createBot }: NamedBot,
  seat: number,
  gameSeed: number,
  board: Board,
): RefereedBot {
  function fail(problem: string, options?: ErrorOptions): never {
    throw new BotError(name, problem, undefined, options);
  }

  function call<Result>(method: string, work: () => Result): Result {
    let result: Result;
    try {
      result = work();
    } catch (cause) {
      fail(`${method} threw ${quoted(cause)}`, { cause });
    }
    if (!(result instanceof Promise)) return result;
    // Or its rejection would end the process, and hide this fault.
    result.catch(() => {});
    fail(`${method} returned a promise, but a bot must answer at once.`);
  }

  const boardCopy = copyData(board);

  function show<Result>(method: string, table: Table, work: (copy: Table) => Result): Result {
    const copy = { ...copyData({ ...table, board: null }), board: boardCopy };
    const result = call(method, () => work(copy));
    const change = firstChange({ ...table, board: boardCopy }, copy);
    if (change !== null) fail(`${method} changed the table, at table${change}.`);
    return result;
  }

  let [round, turn, moves] = [-1, -1, 0];

  function countMove(table: Table, action: Action): void {
    if (table.round !== round || table.turn !== turn) [round, turn, moves] = [table.round, table.turn, 0];
    if (UNCOUNTED_MOVES.includes(action.type) || ++moves <= MAX_MOVES_IN_A_TURN) return;
    fail(
      `it never ended its turn, in ${inFigures(IN_ENGLISH, MAX_MOVES_IN_A_TURN)} moves. The last was ${quoted(action)}.`,
    );
  }

  function decide(table: Table): Action {
    const answer: unknown = show('decide', table, (copy) => bot.decide(copy));
    if (!isAction(answer)) fail(`decide returned ${quoted(answer)}, which is not an action.`);
    // An offer stays on the table, where the bot must not be able to reach it.
    const action = call('decide', () => copyData(answer));
    if (action.type === 'time') fail(`its move ${quoted(action)} was refused. Only the clock calls time.`);
    const refusal = refusalOf(table, action);
    if (refusal) fail(`its move ${quoted(action)} was refused. ${explainRefusal(table, refusal)}`);
    countMove(table, action);
    return action;
  }

  // One draw from a stream of its own, because the game's seed would give away the dice and the decks.
  const seed = randomBelow(seededRandom(gameSeed, FIRST_BOT_STREAM + seat), 2 ** 32);
  const bot = call('createBot', () => createBot({ seat, seed }));
  if (typeof bot?.decide !== 'function')
    fail(`createBot returned ${quoted(bot)}, which has no decide function.`);

  return {
    decide,
    observe: bot.observe
      ? (event, table) => show('observe', table, (copy) => bot.observe?.(copyData(event), copy))
      : undefined,
    finish() {
      const change = firstChange(board, boardCopy);
      if (change !== null) fail(`it changed the table, at table.board${change}.`);
    },
  };
}
