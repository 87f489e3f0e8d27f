// A game is an opening and one log, with a cursor for what has been shown and a snapshot of the log's end.

import { createGame, type Board, type Game, type GameEvent, type Refusal } from '@property-tycoon/engine';
import { createMind, type Mind } from '@property-tycoon/engine/computer';
import { copyGame, deedsOf, stepInPlace } from '@property-tycoon/engine/rules';
import { isDeepStrictEqual } from 'node:util';
import { isBeat, isEvent, type Acted, type Beat, type Entry, type Note } from '../shared/log';
import { withNames } from '../shared/seat-changes';
import type { Setup } from '../shared/setup';

export interface Opening {
  seed: number;
  /** The position to start from, with any scripted dice. Without one, the seed deals the game. */
  prepared: Game | null;
}

/** Where a game stands at the end of its log. It is stored, so that mending a rule locks no save out. */
export interface Snapshot {
  id: string;
  opening: Opening;
  /** With those who sit there now. */
  setup: Setup;
  game: Game;
  /** By seat, and null for a person. */
  minds: (Mind | null)[];
  /** By seat: how far to bid on a person's behalf in the open auction. */
  bidLimits: (number | null)[];
  /** The game's clock when this was kept, and the time on it at which the open question runs out. */
  elapsedMs: number;
  deadline: number | null;
  /** Paused by a player, and not just for a dialog. */
  paused: boolean;
}

export interface Session extends Snapshot {
  log: Entry[];
  /** The place of the beat on show, or the log's length once all has been shown. */
  cursor: number;
}

/** The game before its first action, under the names in `setup`. */
export function openingGame({ seed, prepared }: Opening, { seats, rules }: Setup, board: Board): Game {
  if (prepared) return copyGame({ ...prepared, table: withNames(prepared.table, seats) });
  const [names, startingCash] = [seats.map(({ name }) => name), seats.map((seat) => seat.startingCash)];
  return createGame({ board, rules, seed, names, startingCash });
}

/** Compared as they would be written, since that is how one of them came. */
export function isSame(one: unknown, other: unknown): boolean {
  const [written, otherWritten] = [JSON.stringify(one), JSON.stringify(other)];
  return written === otherWritten || isDeepStrictEqual(JSON.parse(written), JSON.parse(otherWritten));
}

/** Takes again, in place, the action that `entries` begin with. Null if it comes out as they have it. */
export function retake(game: Game, entries: Entry[], onEvent?: () => void): Refusal | 'differs' | null {
  const events: GameEvent[] = [];
  const emit = (event: GameEvent): void => (events.push(event), onEvent?.());
  const refusal = stepInPlace({ ...game, emit }, (entries[0] as Acted).action);
  return refusal ?? (isSame(events, entries.filter(isEvent)) ? null : 'differs');
}

export function openSession(id: string, setup: Setup, board: Board, opening: Opening): Session {
  const game = openingGame(opening, setup, board);
  const log = game.table.players.map(({ cash }, seat): Entry => ({
    type: 'began',
    seat,
    cash,
    deeds: deedsOf(game.table, seat),
  }));
  return {
    id,
    opening,
    setup,
    game,
    minds: setup.seats.map(({ playedBy, character }, seat) =>
      playedBy === 'person'
        ? null
        : { ...createMind(playedBy, seat, opening.seed), ...(character && { character }) },
    ),
    bidLimits: setup.seats.map(() => null),
    elapsedMs: 0,
    deadline: null,
    paused: false,
    log,
    cursor: log.length,
  };
}

export function isPerson({ setup }: Pick<Session, 'setup'>, seat: number | null): boolean {
  return seat !== null && setup.seats[seat]?.playedBy === 'person';
}

/** Over, and with nothing left to show. */
export function isFinished(session: Session): boolean {
  return session.game.table.decision.kind === 'over' && !beatOnShow(session);
}

export function beatOnShow({ log, cursor }: Session): Beat | undefined {
  return log[cursor] as Beat | undefined;
}

/** The place of the first beat from `place` on, or else the log's length. */
export function nextBeat(log: Entry[], place: number): number {
  while (place < log.length && !isBeat(log[place])) place++;
  return Math.min(place, log.length);
}

/** How much of the log the players can see: as far as the beat on show, and the notes that follow it. */
export function shownLength({ log, cursor }: Session): number {
  return nextBeat(log, cursor + 1);
}

/** A note goes where the players are, which may be short of where the engine is. */
export function withNote(session: Session, note: Note): Session {
  const log = session.log.toSpliced(shownLength(session), 0, note);
  return { ...session, log, cursor: nextBeat(log, session.cursor) };
}
