import { decide } from '../computer/decide';
import { createMind, type DecisionContext, type Level, type Mind } from '../computer/mind';
import { observe } from '../computer/mood';
import type { Action } from '../model/action';
import type { Board } from '../model/board';
import type { GameEvent, Play } from '../model/event';
import type { Game, Table } from '../model/game';
import type { Rules } from '../model/options';
import { createGame } from '../rules/opening';
import { stepInPlace } from '../rules/step';
import { leadersOf } from '../rules/wealth';

export interface Match {
  board: Board;
  rules: Rules;
  /** By seat. */
  levels: Level[];
  seed: number;
  /** A game still going after this many rounds is ranked by worth. */
  maxRounds: number;
  moods?: boolean;
  /** Hears every event, with the live table: copy whatever you keep. */
  onEvent?: (event: GameEvent, table: Table) => void;
  /** Called after every action, when the game is at rest: the place to check invariants. */
  onAction?: (game: Game, action: Action) => void;
}

export interface GameResult {
  /** More than one only if worths are equal. */
  winners: number[];
  finished: boolean;
  rounds: number;
  /** Whole goes, doubles included. A turn that passes in jail with no decision is not counted. */
  turns: number;
}

/** Plays a game on in place, with `choose` acting for whoever is awaited, until it ends or `lastRound` does. */
export function playOn(
  play: Play,
  choose: (seat: number) => Action,
  lastRound: number,
  onAction?: Match['onAction'],
): GameResult {
  const { table } = play;
  let turns = 0;
  let turn = -1;
  let round = -1;
  while (table.decision.kind !== 'over' && table.round <= lastRound) {
    if (table.turn !== turn || table.round !== round) {
      turn = table.turn;
      round = table.round;
      turns++;
    }
    const action = choose(table.decision.seat);
    const refusal = stepInPlace(play, action);
    if (refusal)
      throw new Error(`A computer chose ${JSON.stringify(action)}, which was refused: ${refusal.code}.`);
    onAction?.(play, action);
  }
  const winners = leadersOf(table);
  return { winners, finished: table.decision.kind === 'over', rounds: round, turns };
}

export function computersOnly(seats: number, moods = false): DecisionContext {
  return { people: new Array<boolean>(seats).fill(false), offersMuted: false, moods };
}

/** Plays one game between computers. The same match always has the same result. */
export function playGame({
  board,
  rules,
  levels,
  seed,
  maxRounds,
  moods,
  onEvent,
  onAction,
}: Match): GameResult {
  const names = levels.map((_, seat) => `Player ${seat + 1}`);
  const play: Play = createGame({ board, rules, names, seed });
  const { table } = play;
  const minds: Mind[] = levels.map((level, seat) => createMind(level, seat, seed));
  const context = computersOnly(levels.length, moods);
  if (moods || onEvent) {
    play.emit = (event) => {
      if (moods) minds.forEach((mind, seat) => observe(mind, seat, event, table));
      onEvent?.(event, table);
    };
  }
  return playOn(play, (seat) => decide(table, minds[seat], context).action, maxRounds, onAction);
}
