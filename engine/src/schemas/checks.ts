// The documented checks. They speak English, whatever zod has been told to speak.

import * as z from 'zod';
import { en } from 'zod/locales';
import { IN_ENGLISH } from '../language/language';
import type { Board, CardEffect } from '../model/board';
import type { GameEvent } from '../model/event';
import { MAX_PLAYERS, MIN_PLAYERS, type Game, type Table } from '../model/game';
import { withDefaults, type Rules } from '../model/options';
import {
  ArgumentError,
  BoardError,
  firstProblems,
  GameError,
  RulesError,
  type Problem,
} from '../model/problems';
import { flawsOf, missingParts } from '../rules/board-flaws';
import { dealtGame, type GameOptions } from '../rules/opening';
import { isCard, positionProblems } from '../rules/position-faults';
import { boardSchemas } from './board';
import { eventSchema } from './event';
import { cachedBySize, gameSchemas } from './game';
import { problemsIn } from './issues';
import { partsAt } from './parts';
import { optionsSchema } from './rules';

const NOUNS: Record<string, string | undefined> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  map: 'an object',
};

const inEnglish: z.core.$ZodErrorMap = (issue) => {
  const choices = issue.values ?? issue.options;
  const wanted = Array.isArray(choices)
    ? choices.map((choice) => JSON.stringify(choice)).join(' or ')
    : NOUNS[String(issue.expected)];
  return wanted ? `must be ${wanted}` : en().localeError(issue);
};

type Fault = new (problems: Problem[]) => Error;

function refuse(Fault: Fault, problems: Iterable<Problem>, within: Problem['path'] = []): void {
  const first = firstProblems(problems);
  if (first.length > 0)
    throw new Fault(first.map(({ path, message }) => ({ path: [...within, ...path], message })));
}

function check(Fault: Fault, schema: z.ZodType, value: unknown): void {
  if (z.validate(schema, value)) return;
  const { error } = schema.safeParse(value, { error: inEnglish, reportInput: true });
  if (error) throw new Fault(problemsIn(error, IN_ENGLISH));
}

const [play, limits] = [partsAt('play', () => IN_ENGLISH), partsAt('limits', () => IN_ENGLISH)];

// Each is built when it is first used.
const playableBoard = z.lazy(() => boardSchemas(play).boardShape);
const playableRules = z.lazy(() => optionsSchema(play));
const limitedBoard = z.lazy(() => boardSchemas(limits).boardShape);
const limitedRules = z.lazy(() => optionsSchema(limits));

/** Returns the board, or throws a `BoardError`. */
export function checkBoard(value: unknown): Board {
  check(BoardError, limitedBoard, value);
  refuse(BoardError, flawsOf(value as Board));
  return value as Board;
}

/** Returns the rules, with the default for each option left out, or throws a `RulesError`. */
export function checkRules(value: unknown): Rules {
  check(RulesError, limitedRules, value);
  return withDefaults(value as Partial<Rules>);
}

/** What the rest of a game is measured against. */
const outline = z.object({
  table: z.object({
    board: playableBoard,
    rules: playableRules,
    players: z
      .array(z.object({ name: z.string() }), `must be a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} players`)
      .min(MIN_PLAYERS)
      .max(MAX_PLAYERS),
  }),
});

const gameOfSize = cachedBySize((seats, squares) => {
  const { table, chance } = gameSchemas(play, seats, squares);
  return z.object({ table, chance });
});

/** Returns the game, with the default for each rule option that it lacks, or throws a `GameError`. */
export function checkGame(value: unknown): Game {
  check(GameError, outline, value);
  const { table, chance } = value as Game;
  refuse(GameError, missingParts(table.board), ['table', 'board']);
  check(GameError, gameOfSize(table.players.length, table.board.squares.length), value);
  const game = { table: { ...table, rules: withDefaults(table.rules) }, chance };
  refuse(GameError, positionProblems(game));
  return game;
}

const eventOfSize = cachedBySize((seats, squares) =>
  z.object({ event: eventSchema(play, gameSchemas(play, seats, squares)) }),
);
const anyEffect = z.lazy(() => z.object({ effect: boardSchemas(play).cardSchema.shape.effect }));

export function checkEvent({ players, board }: Table, event: GameEvent): void {
  check(ArgumentError, eventOfSize(players.length, board.squares.length), { event });
  if (event.type === 'cardDrawn' && !isCard(board, event))
    refuse(ArgumentError, [{ path: ['event'], message: 'there is no such card' }]);
}

export function checkEffect(effect: CardEffect): void {
  check(ArgumentError, anyEffect, { effect });
}

const seating = z.object({
  names: play.list(z.string()),
  startingCash: play.list(play.whole(0).optional()).optional(),
  seed: z.number(),
});

/** A board is looked at once, since a program may open thousands of games on it. */
const playable = new WeakSet<Board>();

export function createGame(options: GameOptions): Game {
  check(GameError, seating, options);
  const { board, rules = {}, names, startingCash } = options;
  if (startingCash && startingCash.length !== names.length) {
    const message = `needs an entry for each of the ${names.length} seats, but has ${startingCash.length}`;
    throw new GameError([{ path: ['startingCash'], message }]);
  }
  if (!playable.has(board)) {
    check(BoardError, playableBoard, board);
    refuse(BoardError, missingParts(board));
    playable.add(board);
  }
  check(RulesError, playableRules, rules);
  return dealtGame(options);
}
