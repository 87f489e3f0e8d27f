import { weighDeals } from './hard/values';
import { TUNED, type Weights } from './hard/weights';
import type { Judgement } from './judgement';
import { NORMAL } from './normal';

/** It looks only two rounds ahead, where Hard looks ten. */
const SHORT_SIGHT: Weights = { ...TUNED, tail: 0.8, stride: 0.6 };

/** Plays as Normal does, but has some idea of what a group will earn: it judges deals by a short forecast. */
export const KEEN: Judgement = {
  ...NORMAL,
  weigher: (table) => weighDeals(table, SHORT_SIGHT),
  margin: 0.1,
};
