// Every line is one or more whole sentences. A name in braces stands for a value of the remark.

import type { Deed } from '@property-tycoon/engine';
import type { DealCode } from '@property-tycoon/engine/cast';
import type { Phrase } from '../../language';

/** What a character may remark on, unasked. */
export const ASIDE_CODES = [
  'rentPaid',
  'rentReceived',
  // These four recall an old score, and their `deed` and `amount` are of that.
  'stungAgain',
  'avenged',
  'repaid',
  'gloats',
  'outbid',
  'blocked',
  'groupCompleted',
  'rivalGroup',
  'jailed',
  'hotel',
  'ruined',
  'bankrupt',
  'rivalOut',
  'cheered',
  'flattered',
  'taunted',
  'won',
] as const;

export type AsideCode = (typeof ASIDE_CODES)[number];

export type Line = Phrase & { only?: Deed['kind'] };

/** A line that makes sense of only one kind of deed. */
export function only(kind: Deed['kind'], line: Phrase): Line {
  return Object.assign(line, { only: kind });
}

export interface Voice {
  /** At most 16 characters, since it names a seat. */
  name: string;
  /** Who they are and how they play, for choosing them by. */
  about: Phrase;
  /** The same, for a young child. */
  simply: Phrase;
  /** Saves name a line by its place, in these and the asides, so new ones go last. */
  deals: Partial<Record<DealCode, Line[]>>;
  asides: Record<AsideCode, Line[]>;
}
