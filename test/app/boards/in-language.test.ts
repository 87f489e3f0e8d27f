import { ENGLISH, messageKey, speak } from '../../../app/shared/language';
import { sourceUses } from '../../../build/languages/extract';
import { accepted, changed, csv, PRICE, problemsOf, rowOf } from './sheets';

// Every message is changed, so whatever leans on the English fails.
const messages = Object.fromEntries(
  sourceUses().map(({ english, context }) => [messageKey(english, context), `zz${english}zz`]),
);

beforeEach(() => speak({ locale: 'fr-FR', messages }));
afterEach(() => speak(ENGLISH));

test('a deck may be split over two tables of a sheet in any language', () => {
  const table = (text) => [['Pot Luck'], ['Description', 'Action'], [text, ''], []];
  expect(accepted(csv([...table('Pay £5'), ...table('Pay £6')])).decks.potLuck).toHaveLength(2);
});

test('a problem is worded in the language in use', () => {
  expect(problemsOf(changed((rows) => void (rows[rowOf(2)][PRICE] = -1)))).toEqual([
    'board.csv: zzcell H6zz: The Old Creek, "-1": zzmust be a whole number from 1 to 1\u202f000\u202f000zz',
  ]);
});
