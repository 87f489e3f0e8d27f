// What gives a computer a face and a voice: its moods, its patience and its remarks. Any release may change these.

export { askPrice } from './computer/decide';
export { completesGroup } from './computer/holdings';
export { faceOf, heedsGesture, isFlattery } from './computer/mood';
export { MAX_PATIENCE, patienceWith } from './computer/patience';
export { isStuck } from './computer/stuck';
export { type Quote } from './computer/trading/respond';
export { DEAL_LINES, type DealCode, type DealRemark, type RemarkValues } from './words/remarks';
