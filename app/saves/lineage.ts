// How saves that come from one game are told apart.

import { isDeepStrictEqual } from 'node:util';
import type { SaveHead } from './format';

/** Whether going on with one is just the same as going on with the other, clocks and all. */
export function isTwin(one: SaveHead, other: SaveHead): boolean {
  const essence = ({ origin, branch, session }: SaveHead): unknown => {
    const { opening, setup, game, minds, bidLimits, deadline, paused, elapsedMs } = session;
    const isTimed = setup.minutes !== null || deadline !== null;
    return [origin, branch, opening, setup, game, minds, bidLimits, deadline, paused, isTimed && elapsedMs];
  };
  return isDeepStrictEqual(essence(one), essence(other));
}

export function isSameEnding(one: SaveHead, other: SaveHead): boolean {
  const essence = ({ origin, session }: SaveHead): unknown => [origin, session.game];
  return isDeepStrictEqual(essence(one), essence(other));
}

/** Of finished games, the latest first: only the first ending of each is not a branch. */
export function withBranchesMarked<Head extends Pick<SaveHead, 'origin' | 'branch'>>(heads: Head[]): Head[] {
  const firstEndings = new Map(heads.filter(({ branch }) => !branch).map((head) => [head.origin, head]));
  return heads.map((head) => ({ ...head, branch: firstEndings.get(head.origin) !== head }));
}
