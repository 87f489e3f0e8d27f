// Changing who sits in a seat, in the middle of a game.

import { createMind } from '@property-tycoon/engine/computer';
import { MAX_SEAT_CHANGES, seatChangesIn, withNames, withOccupant } from '../shared/seat-changes';
import { isChallenge, nameProblem, type Occupant } from '../shared/setup';
import { shownTable, type Playing } from './advance';
import { withNote, type Session } from './session';

function occupantOf({ name, playedBy, character, portrait, player }: Occupant): Occupant {
  return {
    name: name.trim(),
    playedBy,
    ...(playedBy === 'person' ? portrait && { portrait } : character && { character }),
    ...(playedBy === 'person' && player && { player }),
  };
}

export function maySit({ setup, game, log }: Session, seat: number, { name }: Occupant): boolean {
  const others = setup.seats.filter((_, other) => other !== seat).map((other) => other.name);
  return (
    !isChallenge(setup) &&
    seat < setup.seats.length &&
    game.table.decision.kind !== 'over' &&
    seatChangesIn(log).length < MAX_SEAT_CHANGES &&
    nameProblem([...others, name], others.length) === null
  );
}

export function reseated(playing: Playing, seat: number, occupant: Occupant): Session {
  const { session } = playing;
  const { setup, game, minds, opening } = session;
  const [before, after] = [setup.seats[seat], occupant].map(occupantOf);
  const { playedBy, character } = after;
  const seats = setup.seats.with(seat, withOccupant(setup.seats[seat], after));
  const isHandedOver = before.playedBy === 'person' && playedBy !== 'person';
  const mind =
    playedBy === 'person'
      ? null
      : { ...(minds[seat] ?? createMind(playedBy, seat, opening.seed)), level: playedBy, character };
  return {
    ...withNote(session, { type: 'seated', round: shownTable(playing).round, seat, before, after }),
    setup: { ...setup, seats },
    game: { ...game, table: withNames(game.table, seats) },
    minds: minds.with(seat, mind),
    bidLimits: isHandedOver ? session.bidLimits.with(seat, null) : session.bidLimits,
    deadline: isHandedOver && game.table.decision.seat === seat ? null : session.deadline,
  };
}
