import { ENGLISH, lookUp, messageKey, phrase, speak, t } from '../../../app/shared/language';
import { inFigures, listed, money, percent } from '../../../app/shared/words/phrases';

const HOUSES = '{count, plural, one {# house} other {# houses}}';
const GERMAN = {
  locale: 'de',
  messages: {
    [HOUSES]: '{count, plural, one {# Haus} other {# Häuser}}',
    Back: 'Zurück',
    [messageKey('Back', 'card')]: 'Rückseite',
  },
};

afterEach(() => speak(ENGLISH));

test('a phrase is worded in the language of the moment, by its context', () => {
  const phrases = [phrase('Back'), phrase('Back', 'card'), phrase('Forward')];
  expect(phrases.map((word) => word())).toEqual(['Back', 'Back', 'Forward']);
  speak(GERMAN);
  expect(phrases.map((word) => word())).toEqual(['Zurück', 'Rückseite', 'Forward']);
});

test('plurals, numbers and lists follow the language', () => {
  const samples = () => [
    t(HOUSES, { count: 1 }),
    t(HOUSES, { count: 1200 }),
    money({}, -1500),
    inFigures(2.5, 2),
    percent(0.125),
    listed(['A', 'B', 'C']),
  ];
  expect(samples()).toEqual(['1 house', '1,200 houses', '−£1,500', '2.50', '12.5%', 'A, B and C']);
  speak(GERMAN);
  expect(samples()).toEqual(['1 Haus', '1.200 Häuser', '−1.500\u00a0£', '2,50', '12,5\u00a0%', 'A, B und C']);
});

test('a user’s text is never read as a message', () => {
  expect(t('{name} wins.', { name: '<b>{name}’s</b>' })).toBe('<b>{name}’s</b> wins.');
  expect(['constructor', '{x'].map((text) => lookUp(text))).toEqual(['constructor', '{x']);
});
