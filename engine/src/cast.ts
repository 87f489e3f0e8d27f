// What gives a computer a face and a voice: its moods, its patience and its remarks. Any release may change these.

export { askPrice } from './computer/decide';
export { completesGroup } from './computer/holdings';
export { isStuck } from './computer/horizon';
export { faceOf, heedsGesture, isFlattery, MAX_PATIENCE, patienceWith } from './computer/mood';
export type { Quote } from './computer/trading/respond';
export { DEAL_LINES, type DealCode, type DealRemark, type RemarkValues } from './words/remarks';
