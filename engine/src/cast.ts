// What gives a computer a face and a voice: its moods, its patience and its remarks. Any release may change these.

export { asideOn, asideOnGesture, type Speaker } from './computer/asides';
export { askPrice } from './computer/decide';
export { faceOf, heedsGesture } from './computer/mood';
export { MAX_PATIENCE, patienceWith } from './computer/patience';
export { type Quote } from './computer/trading/respond';
export { type AsideRemark, type DealRemark } from './words/remarks';
export { OCCASIONS, type DealCode } from './words/voices/voice';
