// Every line is one or more whole sentences. A name in braces stands for a value of the remark.

import type { DealCode } from '@property-tycoon/engine/cast';
import type { Phrase } from '../../language';

/** What a character may remark on, unasked. */
export const OCCASIONS = [
  'rentPaid',
  'rentReceived',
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

export type Occasion = (typeof OCCASIONS)[number];

export interface Voice {
  /** At most 16 characters, since it names a seat. */
  name: string;
  /** Who they are and how they play, for choosing them by. */
  about: Phrase;
  deals: Partial<Record<DealCode, Phrase>>;
  /** Saves name a line by its place, so new ones go last. */
  asides: Record<Occasion, Phrase[]>;
}
