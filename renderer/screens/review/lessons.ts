import { isMistake } from '@property-tycoon/engine/analysis';
import type { Moment, PersonReview } from '../../../app/shared/contract/review';

/** One of the decisions that a person is shown. */
export interface Lesson {
  kind: 'mistake' | 'close' | 'best';
  /** Its place among the costliest, from 1. The best has 0. */
  rank: number;
  /** The replay's frame just before it. */
  frame: number;
  moment: Moment;
  /** With whom a deal was there to be had, if that is the lesson. */
  partner?: number;
}

function missedPartner({ played, better }: Moment): number | undefined {
  const last = better[better.length - 1];
  return played[0].type === 'end' && last.type === 'offer' ? last.to : undefined;
}

export function lessonsOf({ costliest, best }: PersonReview): Lesson[] {
  const lesson = (kind: Lesson['kind'], rank: number, moment: Moment): Lesson => ({
    kind,
    rank,
    frame: moment.action - 1,
    moment,
    partner: kind === 'best' ? undefined : missedPartner(moment),
  });
  return [
    ...costliest.map((moment, rank) => lesson(isMistake(moment) ? 'mistake' : 'close', rank + 1, moment)),
    ...(best ? [lesson('best', 0, best)] : []),
  ];
}
