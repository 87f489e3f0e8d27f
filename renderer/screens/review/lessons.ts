import { isMistake } from '@property-tycoon/engine/analysis';
import type { ShownVerdict, PersonReview } from '../../../app/shared/contract/review';

/** One of the decisions that a person is shown. */
export interface Lesson {
  kind: 'mistake' | 'close' | 'best';
  /** Its place among the costliest, from 1. The best has 0. */
  rank: number;
  /** The replay's frame just before it. */
  frame: number;
  verdict: ShownVerdict;
  /** With whom a deal was there to be had, if that is the lesson. */
  partner?: number;
}

function missedPartner({ played, better }: ShownVerdict): number | undefined {
  const last = better[better.length - 1];
  return played[0].type === 'end' && last.type === 'offer' ? last.to : undefined;
}

export function lessonsOf({ costliest, best }: PersonReview): Lesson[] {
  const lesson = (kind: Lesson['kind'], rank: number, verdict: ShownVerdict): Lesson => ({
    kind,
    rank,
    frame: verdict.action - 1,
    verdict,
    partner: kind === 'best' ? undefined : missedPartner(verdict),
  });
  return [
    ...costliest.map((verdict, rank) => lesson(isMistake(verdict) ? 'mistake' : 'close', rank + 1, verdict)),
    ...(best ? [lesson('best', 0, best)] : []),
  ];
}
