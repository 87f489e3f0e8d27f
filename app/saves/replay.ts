import { observe } from '@property-tycoon/engine/computer';
import type { Action, Game, GameEvent, Table } from '@property-tycoon/engine';
import { copyGame, stepInPlace } from '@property-tycoon/engine/rules';
import { isSame, openingGame, openSession, retake } from '../flow/session';
import type { ReplayFrame, ReplayOutline } from '../shared/contract/saves';
import { t } from '../shared/language';
import { actionPlaces, type Acted, type Entry } from '../shared/log';
import { seatsAt, withNames } from '../shared/seat-changes';
import { explainRefusal } from '../shared/words/phrases';
import type { Save } from './format';

/** Sees the live table before the first action and after each, with what led to it: copy whatever you keep. */
type OnFrame = (table: Table, index: number, entries: Entry[]) => void;

const CHECKPOINT_ACTIONS = 256;
const ENTRIES_IN_A_FRAME = 60;

function differences(reached: Game, saved: Game): string[] {
  const parts = { ...saved.table, ...saved.chance };
  const others: typeof parts = { ...reached.table, ...reached.chance };
  return (Object.keys(parts) as (keyof typeof parts)[]).filter((key) => !isSame(parts[key], others[key]));
}

/** A save's log, played again from its opening by today's rules, as far as it still comes out the same. */
export class Replay {
  readonly outline: ReplayOutline;
  /** Those that replay. */
  readonly actions: Action[] = [];
  /** By frame, the length of the log. Frame 0 is before the first action. */
  private readonly lengths: number[];
  private readonly checkpoints: Game[] = [];

  constructor(
    private readonly save: Save,
    onFrame?: OnFrame,
  ) {
    const { setup, game, log } = save.session;
    this.lengths = [...actionPlaces(log), log.length];
    this.outline = { setup, board: game.table.board, actions: 0, turns: [0], shortfall: null };
    this.outline.shortfall = this.playThrough(onFrame);
    this.outline.actions = this.actions.length;
  }

  get opening(): Game {
    return copyGame(this.checkpoints[0]);
  }

  /** The log as far as a frame. */
  logAt(index: number): Entry[] {
    return this.save.session.log.slice(0, this.lengths[index]);
  }

  frame(wanted: number): ReplayFrame {
    const index = Math.min(wanted, this.actions.length);
    const { setup, log } = this.save.session;
    const checkpoint = Math.floor(index / CHECKPOINT_ACTIONS);
    const game = copyGame(this.checkpoints[checkpoint]);
    for (const action of this.actions.slice(checkpoint * CHECKPOINT_ACTIONS, index))
      stepInPlace(game, action);
    const length = this.lengths[index];
    const seats = seatsAt(setup.seats, log, length);
    const entries = log.slice(Math.max(0, length - ENTRIES_IN_A_FRAME), length);
    const fresh = Math.min(entries.length, length - this.lengths[Math.max(0, index - 1)]);
    return { index, table: withNames(game.table, seats), seats, entries, fresh };
  }

  /** The game as it stood at a frame, with the dice and the cards that were to come. */
  saveAt(wanted: number): Save {
    const index = Math.min(wanted, this.actions.length);
    const { id, setup, game, opening } = this.save.session;
    const log = this.logAt(index).filter(({ type }) => type !== 'lost');
    const session = openSession(id, { ...setup, seats: this.frame(index).seats }, game.table.board, opening);
    const emit = (event: GameEvent): void => {
      for (const [seat, mind] of session.minds.entries())
        if (mind) observe(mind, seat, event, session.game.table);
    };
    for (const action of this.actions.slice(0, index)) stepInPlace({ ...session.game, emit }, action);
    const elapsedMs = log.findLast((entry) => entry.type === 'acted')?.at ?? 0;
    return {
      ...this.save,
      name: null,
      branch: true,
      session: { ...session, log, cursor: log.length, elapsedMs },
    };
  }

  private playThrough(onFrame?: OnFrame): string | null {
    const { opening, setup, log, game: saved } = this.save.session;
    const game = openingGame(opening, setup, saved.table.board);
    let seats = seatsAt(setup.seats, log, 0);
    for (const [index, length] of this.lengths.entries()) {
      const entries = log.slice(this.lengths[index - 1], length);
      const isCut = entries.some(({ type }) => type === 'lost');
      const stopsEarly = (): string =>
        t('the record stops early, in round {round}', { round: game.table.round });
      const failure = index > 0 && this.take(game, entries, index);
      if (failure) return isCut ? stopsEarly() : failure;
      if (index % CHECKPOINT_ACTIONS === 0) this.checkpoints.push(copyGame(game));
      // A frame is told under the names of those who made its move.
      onFrame?.(withNames(game.table, seats), index, entries);
      if (isCut) return stopsEarly();
      if (entries.some(({ type }) => type === 'seated')) seats = seatsAt(setup.seats, log, length);
    }
    const different = differences(game, saved);
    return different.length > 0
      ? t('the record ends with different {fields}', { fields: different.join(', ') })
      : null;
  }

  /** Takes the action that `entries` begin with, or says why it does not come out as they have it. */
  private take(game: Game, entries: Entry[], number: number): string | null {
    const { action } = entries[0] as Acted;
    const failure = retake(game, entries);
    const which = { number, type: action.type };
    if (failure === 'differs')
      return t('action {number} ("{type}") does not turn out as the record says', which);
    if (failure) {
      const cause = explainRefusal(game.table, failure).replace(/\.$/, '');
      return t('action {number} ("{type}") is refused: {cause}', { ...which, cause });
    }
    this.actions.push(action);
    if (entries.some(({ type }) => type === 'turnStarted')) this.outline.turns.push(number);
    return null;
  }
}
