// A challenge ends as soon as its goal is won or lost.

import type { Action } from '@property-tycoon/engine';
import { winnersOf } from '../shared/season/goal';
import { challengeOf } from '../shared/season/season';
import { advance, type Playing } from './advance';

/** `after` is what came of `actions`, which were taken `before`. */
export function judged(before: Playing, actions: Action[], after: Playing, at: number): Playing {
  const { setup, game, log } = after.session;
  const challenge = challengeOf(setup);
  const winners = challenge && winnersOf(challenge, game.table, log);
  if (!winners) return after;
  // The end takes the place of ending the last turn, so that no round is begun beyond the limit.
  const isLastTurn = actions[0].type === 'end';
  return advance(isLastTurn ? before : after, { type: 'acted', at, action: { type: 'time', winners } });
}
