// The engine's words in any language, which each function is handed. Any release may change these.

export { IN_ENGLISH, languageOf, type Language, type Values } from './language/language';
export { quoteCard, wordCard, wordEffect } from './words/effects';
export { describeBundle, describeStep, partyName, payeeValues, wordEvent } from './words/events';
export { inFigures, isolated, listed, money, percent, placeName, sideOf } from './words/phrases';
export { wordRefusal } from './words/refusals';
export { wordDeal, wordValues } from './words/remarks';
