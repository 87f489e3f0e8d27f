// Changing who sits in a seat, in the middle of a game.

import type { Table } from '@property-tycoon/engine';
import { createMind } from '@property-tycoon/engine/computer';
import { MAX_SEAT_CHANGES, type Occupant } from '../shared/seat-changes';
import { nameProblem } from '../shared/setup';
import type { Beat, Session } from './session';

export function maySit({ setup, game, seatChanges }: Session, seat: number, { name }: Occupant): boolean {
  const others = setup.seats.filter((_, other) => other !== seat).map((other) => other.name);
  return (
    seat < setup.seats.length &&
    game.table.decision.kind !== 'over' &&
    seatChanges.length < MAX_SEAT_CHANGES &&
    nameProblem([...others, name], others.length) === null
  );
}

export function withOccupant(session: Session, seat: number, occupant: Occupant): Session {
  const { setup, game, minds, seed, eventCount: event } = session;
  const after = { ...occupant, name: occupant.name.trim() };
  const { name, playedBy, character } = after;
  const was = setup.seats[seat];
  const before = { name: was.name, playedBy: was.playedBy, character: was.character };
  const renamed = (table: Table): Table => ({
    ...table,
    players: table.players.with(seat, { ...table.players[seat], name }),
  });
  const isHandedOver = before.playedBy === 'person' && playedBy !== 'person';
  const shown = (beat: Beat): Beat => ({
    ...beat,
    table: renamed(beat.table),
    moods: playedBy === 'person' ? beat.moods.with(seat, null) : beat.moods,
    // Whoever had to read it may have gone.
    showing: isHandedOver && beat.showing === 'held' ? 'timed' : beat.showing,
  });
  const mind =
    playedBy === 'person'
      ? null
      : { ...(minds[seat] ?? createMind(playedBy, seat, seed)), level: playedBy, character };
  return {
    ...session,
    setup: { ...setup, seats: setup.seats.with(seat, { ...was, ...after, character }) },
    game: { ...game, table: renamed(game.table) },
    minds: minds.with(seat, mind),
    beats: session.beats.map(shown),
    bidLimits: isHandedOver ? session.bidLimits.with(seat, null) : session.bidLimits,
    deadline: isHandedOver && game.table.decision.seat === seat ? null : session.deadline,
    seatChanges: [...session.seatChanges, { event, round: game.table.round, seat, before, after }],
  };
}
