// What a game that has ended brings its players.

import type { Session } from '../flow/session';
import type { Earned, Household, Player } from '../shared/players/household';
import type { Occasion } from '../shared/setup';
import { creditDaily } from './daily';
import { noteLesson } from './lesson';
import { creditChallenge } from './season';

export interface Ending {
  session: Session;
  /** False for a game that was deleted before its end, or in which a seat is changing hands. */
  isFinished: boolean;
}

/** Changes the player in place, and says what they earned. */
type Part<Kind> = (
  player: Player,
  seat: number,
  occasion: Extract<Occasion, { kind: Kind }>,
  ending: Ending,
) => Earned[];

const PARTS: { [Kind in Occasion['kind']]?: Part<Kind> } = {
  lesson: (player, _, __, { isFinished }) => {
    if (isFinished) noteLesson(player);
    return [];
  },
  challenge: (player, _seat, _occasion, { session }) => creditChallenge(player, session),
  daily: (player, _seat, { date }, { session, isFinished }) => creditDaily(player, date, session, isFinished),
};

/** By seat, what was earned. */
export function credit({ players }: Household, ending: Ending): Earned[][] {
  const { seats, occasion } = ending.session.setup;
  const part = occasion && (PARTS[occasion.kind] as Part<Occasion['kind']> | undefined);
  return seats.map(({ player: id }, seat) => {
    const player = players.find((one) => one.id === id);
    return player && part ? part(player, seat, occasion, ending) : [];
  });
}
