export {
  currentLocale,
  ENGLISH,
  inEnglish,
  lookUp,
  messageKey,
  partsOf,
  phrase,
  speak,
  t,
  type Catalogue,
  type Phrase,
} from './language/messages';
export { describeAction } from './words/actions';
export {
  deedsAtStake,
  describeGroupsAtStake,
  describePlan,
  describePlayed,
  inPoints,
} from './words/decisions';
export { describeBundle, describeEvent, describeStep, partyName, payeeValues } from './words/events';
export { counted, eitherOf, inFigures, isolated, listed, money, percent, points } from './words/phrases';
export { explainRefusal } from './words/refusals';
export { describeRemark, VOICES } from './words/remarks';
export { DEAL_LINES } from './words/voices/voice';
export { IN_ENGLISH, type Language } from './language/language';
