import { createLevelBot, type Entrant } from '../computer/bot';
import type { Level } from '../computer/mind';
import type { Action } from '../model/action';
import type { Board } from '../model/board';
import type { GameEvent, Play } from '../model/event';
import type { Game, Table } from '../model/game';
import type { Rules } from '../model/options';
import { createGame } from '../schemas/checks';
import { stepInPlace } from '../rules/step';
import { leadersOf } from '../rules/wealth';
import { referee, type RefereedBot } from './referee';

export interface Match<Player extends Entrant = Level> {
  board: Board;
  rules: Rules;
  /** By seat. */
  levels: Player[];
  seed: number;
  /** A game still going after this many rounds is ranked by worth. */
  maxRounds: number;
  /** Whether the built-in levels have moods. */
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
}: Match<Entrant>): GameResult {
  const names = levels.map((_, seat) => `Player ${seat + 1}`);
  const play: Play = createGame({ board, rules, names, seed });
  const { table } = play;
  const bots = levels.map((entrant, seat): RefereedBot =>
    typeof entrant === 'string'
      ? createLevelBot(entrant, { seat, seed }, moods)
      : referee(entrant, seat, seed, board),
  );
  // Without a listener the rules make no events, which is much quicker.
  if (onEvent || bots.some((bot) => bot.observe !== undefined)) {
    play.emit = (event) => {
      for (const bot of bots) bot.observe?.(event, table);
      onEvent?.(event, table);
    };
  }
  const result = playOn(play, (seat) => bots[seat].decide(table), maxRounds, onAction);
  // With a `for` loop here, V8 compiles the game above into code that is about a fifth slower.
  bots.forEach((bot) => bot.finish?.());
  return result;
}
