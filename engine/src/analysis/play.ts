import { createLevelBot, type Entrant } from '../computer/bot';
import type { Level } from '../computer/mind';
import type { Action } from '../model/action';
import type { Board } from '../model/board';
import type { GameEvent, Play } from '../model/event';
import type { Game, Table } from '../model/game';
import type { Rules } from '../model/options';
import { randomBelow, seededRandom } from '../model/random';
import { dealtGame } from '../rules/opening';
import { stepInPlace } from '../rules/step';
import { leadersOf } from '../rules/wealth';
import { atOnce, referee, type Waiting } from './referee';

const USUAL_MAX_ROUNDS = 500;

export interface Match<Player extends Entrant = Level> {
  board: Board;
  rules: Rules;
  /** By seat. */
  levels: Player[];
  seed: number;
  /** A game still going after this many rounds is ranked by worth. It is 500 if left out. */
  maxRounds?: number;
  /** What the bots' own seeds are made from, 0 if left out. They owe nothing to `seed`, so they tell nothing of the dice. */
  botSeed?: number;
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

function* playingOn(
  play: Play,
  choose: (seat: number) => Action | Promise<Action>,
  lastRound: number,
  onAction?: Match['onAction'],
): Waiting<GameResult> {
  const { table } = play;
  let [turns, turn, round] = [0, -1, -1];
  while (table.decision.kind !== 'over' && table.round <= lastRound) {
    if (table.turn !== turn || table.round !== round) {
      ({ turn, round } = table);
      turns++;
    }
    const answer = choose(table.decision.seat);
    const action = answer instanceof Promise ? yield answer : answer;
    const refusal = stepInPlace(play, action);
    if (refusal)
      throw new Error(`A computer chose ${JSON.stringify(action)}, which was refused: ${refusal.code}.`);
    onAction?.(play, action);
  }
  const { decision } = table;
  const finished = decision.kind === 'over';
  return { winners: finished ? [...decision.winners] : leadersOf(table), finished, rounds: round, turns };
}

/** Plays a game on in place, with `choose` acting for whoever is awaited, until it ends or `lastRound` does. */
export function playOn(play: Play, choose: (seat: number) => Action, lastRound: number): GameResult {
  return atOnce(playingOn(play, choose, lastRound));
}

export function* playingGame(match: Match<Entrant>, mayWait: boolean): Waiting<GameResult> {
  const { board, rules, levels, seed, botSeed = 0, maxRounds = USUAL_MAX_ROUNDS, moods, onEvent } = match;
  const play: Play = dealtGame({ board, rules, names: levels.map((_, seat) => `Player ${seat + 1}`), seed });
  const { table } = play;
  const bots = levels.map((entrant, seat) =>
    typeof entrant === 'string'
      ? createLevelBot(entrant, { seat, seed }, moods)
      : referee(
          entrant,
          { seat, seed: randomBelow(seededRandom(botSeed, seat + 1), 2 ** 32) },
          board,
          mayWait,
        ),
  );
  // Without a listener the rules make no events, which is much quicker.
  if (onEvent || bots.some((bot) => bot.observe !== undefined)) {
    play.emit = (event) => {
      for (const bot of bots) bot.observe?.(event, table);
      onEvent?.(event, table);
    };
  }
  const result = yield* playingOn(play, (seat) => bots[seat].decide(table), maxRounds, match.onAction);
  for (const bot of bots) bot.onGameEnd?.(result.winners);
  return result;
}

export const playGame = (match: Match<Entrant>): GameResult => atOnce(playingGame(match, false));
