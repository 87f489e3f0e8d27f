// A review's figures in whole points, rounded so that they add up as they are shown.

import type { Fortune, Verdict } from '@property-tycoon/engine/analysis';

const whole = (share: number): number => Math.round(100 * share);

export function roundedParts({ start, luck, play, end }: Fortune): Pick<Fortune, 'luck' | 'play' | 'rivals'> {
  const [first, lucky, played, last] = [start, start + luck, start + luck + play, end].map(whole);
  return { luck: lucky - first, play: played - lucky, rivals: last - played };
}

export interface Swing {
  from: number;
  to: number;
}

/** The chance before and after each of a seat's decisions, with differences that add up to its rounded play. */
export function roundedSwings(verdicts: Pick<Verdict, 'before' | 'change'>[], fortune: Fortune): Swing[] {
  const swings = verdicts.map(({ before, change }) => ({ from: whole(before), to: whole(before + change) }));
  const surplus = swings.reduce((sum, { from, to }) => sum + to - from, 0) - roundedParts(fortune).play;
  const way = Math.sign(surplus);
  const excess = (index: number): number =>
    way * (swings[index].to - swings[index].from - 100 * verdicts[index].change);
  // Those that rounding pushed furthest give a point back. A game that is lost or won stays so.
  for (const index of [...swings.keys()]
    .filter((each) => verdicts[each].change !== 0)
    .sort((one, other) => excess(other) - excess(one))
    .slice(0, Math.abs(surplus))) {
    const swing = swings[index];
    if (swing.to % 100 === 0) swing.from += way;
    else swing.to -= way;
  }
  return swings;
}
