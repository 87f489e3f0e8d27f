import { createMind, observe, type Mind, type Mood } from '@property-tycoon/engine/computer';
import {
  createGame,
  step,
  type Action,
  type Board,
  type Game,
  type GameEvent,
  type Table,
} from '@property-tycoon/engine';
import { faceOf, type DealRemark } from '@property-tycoon/engine/cast';
import { isEstateAction } from '@property-tycoon/engine/rules';
import { characterAt, type Aside } from '../shared/cast';
import { withMilestones, type Milestone } from '../shared/milestones';
import type { SeatChange } from '../shared/seat-changes';
import type { Setup } from '../shared/setup';
import { asideOn, type Speaker } from './asides';

/** How a beat is put to the table: left up until a person dismisses it, played for a while, or passed at once. */
export type Showing = 'held' | 'timed' | 'immediate';

/** One event that has happened but is still to be shown, with the table as it stood just after. */
export interface Beat {
  event: GameEvent;
  table: Table;
  moods: (Mood | null)[];
  showing: Showing;
}

/** All that a game in progress is, as plain data. */
export interface Session {
  id: string;
  setup: Setup;
  seed: number;
  game: Game;
  /** By seat, and null for a person. */
  minds: (Mind | null)[];
  /** The one being shown comes first. */
  beats: Beat[];
  /** How many events the game has had, `beats` included. */
  eventCount: number;
  /** What a computer said with the latest action. A version 1 save has the words themselves. */
  remark: DealRemark | string | null;
  /** Those still to be heard, and the latest that has been. */
  asides: Aside[];
  /** By seat: how far to bid on a person's behalf in the open auction. */
  bidLimits: (number | null)[];
  /** When the open question runs out, on the game's clock. */
  deadline: number | null;
  /** Paused by a player, and not just for a dialog. */
  paused: boolean;
  /** The earliest first. */
  seatChanges: SeatChange[];
  milestones: Milestone[];
}

/** A game at one instant. */
export interface Moment {
  session: Session;
  /** On the game's clock. */
  elapsedMs: number;
}

/** An action and what came of it. */
export interface RecordEntry {
  /** In milliseconds on the game's clock. */
  at: number;
  action: Action;
  events: GameEvent[];
}

export function openSession(id: string, setup: Setup, board: Board, seed: number): Session {
  const { seats, rules } = setup;
  return {
    id,
    setup,
    seed,
    game: createGame({
      board,
      rules,
      seed,
      names: seats.map(({ name }) => name),
      startingCash: seats.map(({ startingCash }) => startingCash),
    }),
    minds: seats.map(({ playedBy, character }, seat) =>
      playedBy === 'person' ? null : { ...createMind(playedBy, seat, seed), ...(character && { character }) },
    ),
    beats: [],
    eventCount: 0,
    remark: null,
    asides: [],
    bidLimits: seats.map(() => null),
    deadline: null,
    paused: false,
    seatChanges: [],
    milestones: [],
  };
}

export function isPerson({ setup }: Pick<Session, 'setup'>, seat: number | null): boolean {
  return seat !== null && setup.seats[seat]?.playedBy === 'person';
}

/** Over, and with nothing left to show. */
export function isFinished({ game, beats }: Session): boolean {
  return game.table.decision.kind === 'over' && beats.length === 0;
}

export function moodsOf({ setup, minds }: Pick<Session, 'setup' | 'minds'>, table: Table): (Mood | null)[] {
  return minds.map((mind, seat) => (mind && setup.moods ? faceOf(mind, seat, table) : null));
}

export function speakersOf({ setup, minds }: Pick<Session, 'setup' | 'minds'>): Speaker[] {
  return minds.flatMap((mind, seat) =>
    mind ? [{ seat, mind, character: characterAt(setup.seats, seat)! }] : [],
  );
}

/** The person who must read an event before play goes on, if there is one. */
function readerOf(event: GameEvent, action: Action, after: Table): number | null {
  if (event.type === 'paid') {
    const unannounced = action.type !== 'pay' && (event.reason === 'rent' || event.reason === 'tax');
    return unannounced ? event.from : null;
  }
  // A choice shows its card for as long as it is open.
  if (event.type === 'cardDrawn')
    return after.board.decks[event.deck][event.card].effect.kind === 'fineOrDraw' ? null : event.seat;
  if (event.type === 'traded' || event.type === 'offerRejected') return event.offer.from;
  return event.type === 'left' && event.status === 'bankrupt' ? event.seat : null;
}

/** An auction that no person is still in. */
function isAmongComputers(session: Session): boolean {
  const { decision } = session.game.table;
  return decision.kind === 'bid' && !decision.auction.bidders.some((seat) => isPerson(session, seat));
}

function showingOf(session: Session, action: Action, event: GameEvent, after: Table): Showing {
  const byPerson = isPerson(session, session.game.table.decision.seat);
  // A person at work on their estate should never wait between clicks.
  if (action.type === 'time' || (byPerson && isEstateAction(action))) return 'immediate';
  if ((event.type === 'bid' || event.type === 'leftAuction') && isAmongComputers(session)) return 'immediate';
  if (event.type === 'offered' && isPerson(session, event.offer.to)) return 'immediate';
  if (byPerson && (event.type === 'traded' || event.type === 'offerRejected')) return 'immediate';
  return isPerson(session, readerOf(event, action, after)) ? 'held' : 'timed';
}

/** Puts a legal action to the engine, and queues what came of it to be shown. */
export function advance(
  session: Session,
  action: Action,
  at: number,
): { session: Session; entry: RecordEntry } {
  const result = step(session.game, action);
  if (!result.ok) throw new Error(`The engine refused "${action.type}": ${result.refusal.code}.`);
  const { setup } = session;
  const minds = structuredClone(session.minds);
  const speakers = speakersOf({ setup, minds });
  const asides: Aside[] = [];
  let { milestones } = session;
  const beats = result.events.map((event, index): Beat => {
    const table = result.tables[index];
    const before = result.tables[index - 1] ?? session.game.table;
    milestones = withMilestones(milestones, session.eventCount + index, event, before, table);
    const aside = asideOn(speakers, event, table, session.seed);
    if (aside) asides.push({ ...aside, event: session.eventCount + index + 1 });
    for (const { seat, mind } of speakers) observe(mind, seat, event, table);
    return {
      event,
      table,
      moods: moodsOf({ setup, minds }, table),
      showing: showingOf(session, action, event, table),
    };
  });
  const isSameAuction =
    result.game.table.decision.kind === 'bid' && !result.events.some(({ type }) => type === 'auctionOpened');
  const sameQuestion = action.type === 'time' || isEstateAction(action);
  return {
    entry: { at, action, events: result.events },
    session: {
      ...session,
      game: result.game,
      minds,
      milestones,
      beats: [...session.beats, ...beats],
      eventCount: session.eventCount + beats.length,
      asides: asides.length > 0 ? asides : session.asides,
      remark: sameQuestion ? session.remark : null,
      bidLimits: isSameAuction ? session.bidLimits : setup.seats.map(() => null),
      deadline: sameQuestion ? session.deadline : null,
    },
  };
}
