import { STANDARD_BOARD } from '@property-tycoon/engine';
import { ENGLISH, speak } from '../../../app/shared/language';
import dayTrip from '../../../assets/boards/day-trip.json';
import sandcastleBay from '../../../assets/boards/sandcastle-bay.json';
import { untruthsOf, withEffect } from '../../../renderer/screens/editor/card-text';
import { withSalary, withSquare } from '../../../renderer/screens/editor/edits';
import { standingNotes } from '../../../renderer/screens/editor/Notes';
import { plainCard } from '../../../app/shared/wording/describe';

const holding = (card) => ({ ...STANDARD_BOARD, decks: { potLuck: [card] } });
const changed = (card, change) => withEffect(card, { ...card.effect, ...change }, holding(card), 'potLuck');
const isListed = (card) => untruthsOf(holding(card)).length > 0;
const receive = { kind: 'receive', amount: 200 };
const toHove = { kind: 'advance', to: 16 };

test('the cards in the box tell the truth', () => {
  expect([STANDARD_BOARD, dayTrip, sandcastleBay].flatMap(untruthsOf)).toEqual([]);
});

test.each([
  ['An aunt dies. Collect £200.', receive, { amount: 75 }, 'An aunt dies. Collect £75.'],
  ['Collect two hundred pounds', receive, { amount: 1500 }, 'Collect 1,500 pounds'],
  ['Recevez 200 €', receive, { amount: 75 }, 'Recevez 75 €'],
  [
    'Pay £40 a house and £115 a hotel',
    { kind: 'repairs', house: 40, hotel: 115 },
    { hotel: 90 },
    'Pay £40 a house and £90 a hotel',
  ],
  ['Go back three spaces', { kind: 'back', steps: 3 }, { steps: 5 }, 'Go back 5 spaces'],
  ['Take a trip to Hove station.', toHove, { to: 15 }, 'Take a trip to Rey Lane.'],
  ['Receive £200 from the bank.', receive, { kind: 'payEach' }, 'Pay £200 to each player.'],
])('the text "%s" follows its effect', (text, effect, change, expected) => {
  const card = changed({ text, effect }, change);
  expect([card.text, isListed(card)]).toEqual([expected, false]);
});

test.each([
  ['An aunt dies. Collect £200.', receive, { kind: 'pay' }],
  ['Recevez 200 €', receive, { kind: 'pay' }],
  ['Allez à la gare', toHove, { to: 15 }],
  ['Pay £40 a house and £40 a hotel', { kind: 'repairs', house: 40, hotel: 40 }, { hotel: 90 }],
])('the text "%s" cannot follow, and is listed until the change is taken back', (text, effect, change) => {
  const card = changed({ text, effect }, change);
  expect([card.text, isListed(card)]).toEqual([text, true]);
  expect(isListed(changed(card, effect))).toBe(false);
});

test.each([
  ['Send a rival to jail', { kind: 'goToJail' }],
  ['Recevez 30 €', receive],
  ['Advance to Mayfair', toHove],
])('"%s" is listed beside an effect that it does not give', (text, effect) => {
  expect(isListed({ text, effect })).toBe(true);
});

test.each([
  ['Late for Hove station! Go to HOVE STATION.', 16, 'Late for Leeds! Go to Leeds.'],
  ['Go back to the old creek', 2, 'Go back to Leeds'],
  ['Go straight to GO', 1, 'Go straight to Leeds'],
])('"%s" follows the name of its square', (text, to, expected) => {
  const draft = holding({ text, effect: { kind: 'advance', to } });
  const renamed = withSquare(draft, to - 1, { ...draft.squares[to - 1], name: 'Leeds' });
  expect(renamed.decks.potLuck[0].text).toBe(expected);
});

test.each([
  ['Allez à Hove', true],
  ['Allez à la gare', false],
])('"%s" cannot follow a new name, and is listed if it has a part of the old: %s', (text, expected) => {
  const draft = holding({ text, effect: toHove });
  const renamed = withSquare(draft, 15, { ...draft.squares[15], name: 'Leeds Station' });
  expect(untruthsOf(renamed).length > 0).toBe(expected);
});

test.each([
  ['Advance to Hove Station. If you pass Go, collect £200.', toHove, '£150'],
  ['Advance to Go (Collect £200)', { kind: 'advance', to: 1 }, '£150'],
  ['An aunt dies. Collect £200.', receive, '£200'],
])('"%s" follows the salary only if it quotes it', (text, effect, sum) => {
  const draft = withSalary(holding({ text, effect }), 150);
  expect([draft.decks.potLuck[0].text, untruthsOf(draft)]).toEqual([text.replace('£200', sum), []]);
});

test('a warning from the files goes when its card is changed', () => {
  const card = { text: 'Advance to Hove Statoin', effect: toHove };
  const editor = { notes: ['a slip', 'a hidden sheet'], subjects: { 'a slip': JSON.stringify(card) } };
  const beside = (now) => standingNotes({ ...editor, draft: holding(now) }, { untruths: [] });
  expect(beside(card)).toEqual(editor.notes);
  expect(beside({ ...card, text: 'Advance to Hove Station' })).toEqual(['a hidden sheet']);
});

describe.each(['de-DE', 'fr-FR', 'es-ES'])('in %s', (locale) => {
  beforeEach(() => speak({ locale, messages: { 'Receive {sum} from the bank': 'Translated {sum}' } }));
  afterEach(() => speak(ENGLISH));

  test.each([{}, { currency: 'kr', currencySide: 'after' }])(
    'a card is written for the English reader',
    (terms) => {
      const board = { ...STANDARD_BOARD, ...terms };
      const card = plainCard({ ...receive, amount: 12_500 }, board);
      const listedAs = (effect) => untruthsOf({ ...board, decks: { potLuck: [{ ...card, effect }] } });
      expect(card.text).toMatch(/^Receive .* from the bank\.$/);
      expect(listedAs(card.effect)).toEqual([]);
      expect(listedAs(toHove)[0].message).toMatch(/reads as “Translated £?12\D500/);
    },
  );
});
