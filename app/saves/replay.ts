import { observe } from '@property-tycoon/engine/computer';
import type { Game, GameEvent, Table } from '@property-tycoon/engine';
import { copyGame, stepInPlace } from '@property-tycoon/engine/rules';
import { isDeepStrictEqual } from 'node:util';
import { openSession, type Session } from '../flow/session';
import type { ReplayFrame, ReplayOutline } from '../shared/contract/saves';
import { t } from '../shared/language';
import { seatsAt, withNames } from '../shared/seat-changes';
import type { Seat } from '../shared/setup';
import { explainRefusal } from '../shared/words/phrases';
import { countEvents, hasWholeRecord, type Save } from './format';

const CHECKPOINT_ACTIONS = 256;
const EVENTS_IN_A_FRAME = 40;

export function openingOf({ session: { id, setup, game, seed } }: Save, seats = setup.seats): Session {
  return openSession(id, { ...setup, seats }, game.table.board, seed);
}

/** Compared as they would be written, since that is how one of them came. */
function isSame(one: unknown, other: unknown): boolean {
  const [written, otherWritten] = [JSON.stringify(one), JSON.stringify(other)];
  return written === otherWritten || isDeepStrictEqual(JSON.parse(written), JSON.parse(otherWritten));
}

function differences(reached: Game, saved: Game): string[] {
  const parts = { ...saved.table, ...saved.chance };
  const others: typeof parts = { ...reached.table, ...reached.chance };
  return (Object.keys(parts) as (keyof typeof parts)[]).filter((key) => !isSame(parts[key], others[key]));
}

/** A save's record, played again from the seed by today's rules, as far as it still comes out the same. */
export class Replay {
  readonly outline: ReplayOutline;
  private readonly checkpoints: Game[] = [];
  private eventsReached = 0;

  /** `onFrame` sees the live table before the first action and after each: copy whatever you keep. */
  constructor(
    private readonly save: Save,
    onFrame?: (table: Table, index: number) => void,
  ) {
    const { setup, seatChanges, milestones, game } = save.session;
    this.outline = {
      milestones,
      setup,
      seatChanges,
      board: game.table.board,
      actions: 0,
      turns: [0],
      shortfall: null,
    };
    this.outline.shortfall = this.playThrough(onFrame);
  }

  frame(wanted: number): ReplayFrame {
    const index = Math.min(wanted, this.outline.actions);
    const { record } = this.save;
    const checkpoint = Math.floor(index / CHECKPOINT_ACTIONS);
    const game = copyGame(this.checkpoints[checkpoint]);
    for (const { action } of record.slice(checkpoint * CHECKPOINT_ACTIONS, index)) stepInPlace(game, action);
    const recent = record.slice(Math.max(0, index - EVENTS_IN_A_FRAME), index);
    const events = recent.flatMap((entry) => entry.events).slice(-EVENTS_IN_A_FRAME);
    const count = countEvents(record.slice(0, index));
    const table = withNames(game.table, this.seatsAt(count));
    return {
      index,
      table,
      events,
      firstEvent: count - events.length,
      fresh: recent.at(-1)?.events.length ?? 0,
    };
  }

  /** The game as it stood at a frame, with the dice and the cards that were to come. */
  saveAt(wanted: number): Save {
    const record = this.save.record.slice(0, Math.min(wanted, this.outline.actions));
    const count = countEvents(record);
    const session = openingOf(this.save, this.seatsAt(count));
    session.seatChanges = this.save.session.seatChanges.filter(({ event }) => event <= count);
    session.milestones = this.save.session.milestones.filter(({ event }) => event < count);
    const emit = (event: GameEvent): void => {
      session.eventCount++;
      for (const [seat, mind] of session.minds.entries())
        if (mind) observe(mind, seat, event, session.game.table);
    };
    for (const { action } of record) stepInPlace({ ...session.game, emit }, action);
    return { ...this.save, name: null, branch: true, session, record, elapsedMs: record.at(-1)?.at ?? 0 };
  }

  private seatsAt(event: number): Seat[] {
    const { setup, seatChanges } = this.save.session;
    return seatsAt(setup.seats, seatChanges, event);
  }

  private playThrough(onFrame?: (table: Table, index: number) => void): string | null {
    const { save, outline } = this;
    const { game } = openingOf(save);
    for (const [index, { action, events }] of save.record.entries()) {
      this.reach(game, index, onFrame);
      const outcome: GameEvent[] = [];
      const refusal = stepInPlace({ ...game, emit: (event) => outcome.push(event) }, action);
      const which = { number: index + 1, type: action.type };
      if (refusal) {
        const cause = explainRefusal(game.table, refusal).replace(/\.$/, '');
        return t('action {number} ("{type}") is refused: {cause}', { ...which, cause });
      }
      if (!isSame(outcome, events))
        return t('action {number} ("{type}") does not turn out as the record says', which);
      if (events.some(({ type }) => type === 'turnStarted')) outline.turns.push(index + 1);
    }
    this.reach(game, save.record.length, onFrame);
    if (!hasWholeRecord(save))
      return t('the record stops early, in round {round}', { round: game.table.round });
    const different = differences(game, save.session.game);
    return different.length > 0
      ? t('the record ends with different {fields}', { fields: different.join(', ') })
      : null;
  }

  private reach(game: Game, index: number, onFrame?: (table: Table, index: number) => void): void {
    if (index % CHECKPOINT_ACTIONS === 0) this.checkpoints.push(copyGame(game));
    this.outline.actions = index;
    // A frame is told under the names of those who made its move.
    const first = this.eventsReached;
    this.eventsReached += this.save.record[index - 1]?.events.length ?? 0;
    onFrame?.(withNames(game.table, this.seatsAt(first)), index);
  }
}
