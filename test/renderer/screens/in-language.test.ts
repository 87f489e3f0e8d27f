import { ENGLISH, speak } from '../../../app/shared/language';
import { dateOf } from '../../../renderer/screens/saves/words';
import { FIRST_FORM, useForm, withNewSeat, withPlayedBy } from '../../../renderer/screens/setup/form';
import { useApp } from '../../../renderer/state/app';
import { parseWhole } from '../../../renderer/ui/controls/whole-number';

function changeTo(locale, messages = {}) {
  speak({ locale, messages });
  useApp.setState({ locale });
}

afterEach(() => changeTo(ENGLISH.locale));

test.each([
  ['en-GB', ['1,500', '1500'], ['1.500', '1 500', '1,50']],
  ['de', ['1.500', '1500'], ['1,500', '1.50']],
  ['es', ['1.500', '1500'], ['1,500']],
  ['fr', ['1 500', '1\u202f500', '1500'], ['1,500', '1.500']],
])('in %s, a decimal point is never read as the mark between thousands', (locale, whole, others) => {
  changeTo(locale);
  expect(whole.map((text) => parseWhole(text))).toEqual(whole.map(() => 1500));
  expect(others.map((text) => parseWhole(text))).toEqual(others.map(() => null));
});

test('names that nobody typed follow the language, and still give way to a character’s', () => {
  const typed = { name: 'Player 5', token: 'cat', playedBy: 'person' };
  useForm.setState({ seats: [FIRST_FORM.seats[0], typed] });
  changeTo('de', { 'Player {number}': 'Spieler {number}' });
  const seats = withNewSeat(useForm.getState().seats, 'person');
  expect(seats.map(({ name }) => name)).toEqual(['Spieler 1', 'Player 5', 'Spieler 2']);
  expect(withPlayedBy(seats, 0, 'easy')[0].name).toBe('Alf');
});

test('dates follow the language', () => {
  changeTo('fr');
  expect(dateOf('2026-08-15T12:00:00Z')).toContain('août 2026');
});
