import { createGame, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import fs from 'node:fs';
import path from 'node:path';
import { BoardLibrary, BUILT_IN_BOARDS } from '../../../app/boards/library';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import { withoutStaleOrders } from '../../../app/shared/boards/old-orders';
import { adviceIn } from '../../../app/shared/coaching';
import { ENGLISH, speak } from '../../../app/shared/language';
import { money, quoteCard } from '../../../app/shared/words/phrases';
import { readCatalogue } from '../../../build/languages/catalogues';

// Copies of the two boards, edited and stored by the second release.
const FOLDER = path.join(__dirname, 'fixtures/copies-2');
const library = new BoardLibrary(FOLDER, (warning) => expect(warning).toBeUndefined());
const [town, outing] = ['kleinstadt', 'outing'].map((id) => library.get(id));
const dayTrip = BUILT_IN_BOARDS[1].board;

const textsOf = (board) => Object.values(board.decks).flatMap((cards) => cards.map(({ text }) => text));
const shownTexts = (board) => textsOf(boardInLanguage(board));
const speakGerman = () => speak(readCatalogue('de'));
const quoted = (board, at) => quoteCard(boardInLanguage(board).decks.potLuck[at], boardInLanguage(board));

afterEach(() => speak(ENGLISH));

test('no stock story holds a figure, or the name of a square that a card leads to', () => {
  for (const { board } of BUILT_IN_BOARDS)
    for (const { text, effect } of Object.values(board.decks).flat()) {
      expect(text).not.toMatch(/[\d£]/);
      if (typeof effect.to === 'number') expect(text).not.toContain(board.squares[effect.to - 1].name);
    }
});

test('a stored board keeps its texts and its effects', () => {
  expect(town.decks).toEqual(JSON.parse(fs.readFileSync(`${FOLDER}/boards/kleinstadt.json`, 'utf8')).decks);
});

test.each([
  ['English', () => speak(ENGLISH)],
  ['German', speakGerman],
])('in %s, a stored copy shows the stock stories, and whatever its author wrote', (_, choose) => {
  choose();
  expect(shownTexts(outing)).toEqual(shownTexts(dayTrip));
  expect(shownTexts(town)).toEqual(
    shownTexts(STANDARD_BOARD)
      .with(3, 'Papa wird 50. Du erhältst 20 kr.')
      .with(7, 'A fair wind fills your sails. Advance to Los and sing a song.')
      .toSpliced(17, 0, 'Receive 50 kr from the bank.'),
  );
});

test('the order is the effect’s, in the player’s language and the board’s money, and is told once', () => {
  speakGerman();
  expect([1, 2, 17].map((at) => quoted(town, at))).toEqual([
    '„Deine Sandburg gewinnt den ersten Preis.“ Zahle 50\u00a0kr an die Bank.',
    '„Du hast deinen Hut liegen lassen.“ Geh zurück auf Am Bach.',
    'Du erhältst 50\u00a0kr von der Bank.',
  ]);
});

test('a stored copy stays translated through more changes, which touch none of its author’s words', () => {
  speakGerman();
  const potLuck = town.decks.potLuck.map((card) => ({ ...card, effect: { kind: 'pay', amount: 7 } }));
  const changed = withoutStaleOrders(town, { ...town, currency: '€', decks: { ...town.decks, potLuck } });
  expect(shownTexts(changed)).toEqual(shownTexts(town));
  expect(withoutStaleOrders(town, { ...town, salary: 5 }).decks).toEqual(town.decks);
});

test('the coach names a group as the player sees it', () => {
  speakGerman();
  const { table } = createGame({ board: STANDARD_BOARD, rules: PRESETS.classic, names: ['A', 'B'], seed: 1 });
  for (const red of [21, 23]) table.owners[red] = 0;
  table.players[0].at = 24;
  table.decision = { kind: 'buy', seat: 0, square: 24 };
  const setup = { seats: [{ playedBy: 'person' }, { playedBy: 'normal' }] };
  expect(adviceIn({ view: { asking: 0, table, setup }, events: [] }).reason).toMatch(/Gruppe Rot\b/);
});

test('a group keeps its own name only where its translation is another’s', () => {
  speakGerman();
  const groupColours = { Red: '#111111', Rot: '#222222', Blue: '#333333' };
  expect(Object.keys(boardInLanguage({ ...STANDARD_BOARD, groupColours }).groupColours)).toEqual([
    'Red',
    'Rot',
    'Blau',
  ]);
});

test.each([
  ['en-GB', {}, '£1,500'],
  ['de-DE', {}, '1.500\u00a0£'],
  ['fr-FR', { currency: '€' }, '1\u202f500\u00a0€'],
  ['es-ES', { currency: 'kr' }, '1500\u00a0kr'],
  ['de-DE', { currencySide: 'before' }, '£1.500'],
  ['en-GB', { currencySide: 'after' }, '1,500\u00a0£'],
])('a sum in %s on a board with %j is %s', (locale, board, sum) => {
  speak({ locale, messages: {} });
  expect(money(board, 1500)).toBe(sum);
});

test('the log does not repeat a story that has only the words of its order', () => {
  const told = (text) => quoteCard({ text, effect: { kind: 'back', steps: 3 } }, STANDARD_BOARD);
  expect(['go back 3!', 'Go right back 3 squares'].map(told)).toEqual(Array(2).fill('Go back 3 squares.'));
  for (const story of ['Go back 30 squares', 'Oops! Go back 3', '🙈']) expect(told(story)).toContain(story);
});
