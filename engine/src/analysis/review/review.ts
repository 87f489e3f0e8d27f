// Why a game went as it did. See docs/review.md for the method. A record must be legal from its opening.

import { firstSight, overEveryThrow } from '../../computer/coach/foresight';
import { winChances } from '../../computer/coach/ruling';
import { isChancy } from '../../computer/rehearsal';
import type { Action } from '../../model/action';
import type { Game } from '../../model/game';
import { episodesOf, type Episode } from './episodes';
import type { Verdict } from './verdict';

/** A player's chance at the start and at the end, and the three parts that add up to the difference. */
export interface Fortune {
  start: number;
  end: number;
  luck: number;
  play: number;
  rivals: number;
}

/** By seat: a row before the first action, and one after each. The figures move only as a decision ends. */
export function chancesOf(opening: Game, actions: Action[], onProgress?: (done: number) => void): number[][] {
  const chances = [winChances(opening.table)];
  for (const { steps, after } of episodesOf(opening, actions, [])) {
    const before = chances[chances.length - 1];
    chances.push(...steps.slice(1).map(() => before), winChances(after));
    onProgress?.(chances.length - 1);
  }
  return chances;
}

/** A throw or a card is held against the average of all that might have come, so luck averages nothing. */
function luckIn({ steps, after }: Episode): { got: number[]; due: number[] } | undefined {
  const { table, action } = steps[steps.length - 1];
  if (action.type === 'time') return { got: winChances(after), due: winChances(table) };
  return isChancy(table, action) ? { got: firstSight(after), due: overEveryThrow(table, action) } : undefined;
}

/** By seat. Whatever is neither luck nor a player's own decisions is put down to their rivals. */
export function fortunesOf(opening: Game, actions: Action[], verdicts: Verdict[]): Fortune[] {
  const lucks = opening.table.players.map(() => 0);
  let { table } = opening;
  for (const episode of episodesOf(opening, actions, [])) {
    const throws = luckIn(episode);
    if (throws) for (const seat of lucks.keys()) lucks[seat] += throws.got[seat] - throws.due[seat];
    table = episode.after;
  }
  const [starts, ends] = [winChances(opening.table), winChances(table)];
  return lucks.map((luck, seat) => {
    const [start, end] = [starts[seat], ends[seat]];
    const play = verdicts.reduce((sum, verdict) => sum + (verdict.seat === seat ? verdict.change : 0), 0);
    return { start, end, luck, play, rivals: end - start - luck - play };
  });
}
