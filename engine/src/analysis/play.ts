import { createLevelBot, type Entrant } from '../computer/bot';
import type { Level } from '../computer/mind';
import type { Action } from '../model/action';
import type { Board } from '../model/board';
import type { GameEvent, Play } from '../model/event';
import type { Game, Table } from '../model/game';
import type { Rules } from '../model/options';
import { randomBelow, seededRandom } from '../model/random';
import { createGame } from '../schemas/checks';
import { stepInPlace } from '../rules/step';
import { leadersOf } from '../rules/wealth';
import { referee, type RefereedBot } from './referee';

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

/** A game that is played in place, until it ends or `lastRound` does. */
class Run {
  private turns = 0;
  private turn = -1;
  private round = -1;

  constructor(
    readonly play: Play,
    private readonly lastRound: number,
    private readonly onAction?: Match['onAction'],
  ) {}

  /** The seat that acts next, if any. */
  awaited(): number | null {
    const { decision, turn, round } = this.play.table;
    if (decision.kind === 'over' || round > this.lastRound) return null;
    if (turn !== this.turn || round !== this.round) {
      this.turn = turn;
      this.round = round;
      this.turns++;
    }
    return decision.seat;
  }

  take(action: Action): void {
    const refusal = stepInPlace(this.play, action);
    if (refusal)
      throw new Error(`A computer chose ${JSON.stringify(action)}, which was refused: ${refusal.code}.`);
    this.onAction?.(this.play, action);
  }

  result(): GameResult {
    const { table } = this.play;
    const finished = table.decision.kind === 'over';
    return { winners: leadersOf(table), finished, rounds: this.round, turns: this.turns };
  }
}

/** Plays a game on in place, with `choose` acting for whoever is awaited, until it ends or `lastRound` does. */
export function playOn(
  play: Play,
  choose: (seat: number) => Action,
  lastRound: number,
  onAction?: Match['onAction'],
): GameResult {
  const run = new Run(play, lastRound, onAction);
  for (let seat; (seat = run.awaited()) !== null;) run.take(choose(seat));
  return run.result();
}

function seated({ board, rules, levels, seed, botSeed = 0, moods, onEvent }: Match<Entrant>): {
  play: Play;
  bots: RefereedBot[];
} {
  const names = levels.map((_, seat) => `Player ${seat + 1}`);
  const play: Play = createGame({ board, rules, names, seed });
  const bots = levels.map((entrant, seat): RefereedBot =>
    typeof entrant === 'string'
      ? createLevelBot(entrant, { seat, seed }, moods)
      : referee(entrant, seat, randomBelow(seededRandom(botSeed, seat + 1), 2 ** 32), board),
  );
  // Without a listener the rules make no events, which is much quicker.
  if (onEvent || bots.some((bot) => bot.observe !== undefined)) {
    play.emit = (event) => {
      for (const bot of bots) bot.observe?.(event, play.table);
      onEvent?.(event, play.table);
    };
  }
  return { play, bots };
}

function ended(bots: RefereedBot[], result: GameResult): GameResult {
  // With a `for` loop here, V8 compiles the game into code that is about a fifth slower.
  bots.forEach((bot) => bot.onGameEnd?.(result.winners));
  return result;
}

/** Plays one game between computers. The same match always has the same result. */
export function playGame(match: Match<Entrant>): GameResult {
  const { maxRounds = USUAL_MAX_ROUNDS, onAction } = match;
  const { play, bots } = seated(match);
  const { table } = play;
  return ended(
    bots,
    playOn(play, (seat) => bots[seat].decide(table), maxRounds, onAction),
  );
}

/** The same game, but it waits for a bot that answers with a promise. */
export async function playGameAsync(match: Match<Entrant>): Promise<GameResult> {
  const { play, bots } = seated(match);
  const run = new Run(play, match.maxRounds ?? USUAL_MAX_ROUNDS, match.onAction);
  for (let seat; (seat = run.awaited()) !== null;) {
    const bot = bots[seat];
    run.take(bot.ponder ? await bot.ponder(play.table) : bot.decide(play.table));
  }
  return ended(bots, run.result());
}
