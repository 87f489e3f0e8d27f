import { ENGLISH, messageKey, speak, STANDARD_BOARD } from '@property-tycoon/engine/internal';
import { BOARD_CONTEXT, boardInLanguage } from '../../../app/shared/boards/in-language';

const speakBoardWords = (words) =>
  speak({
    locale: 'de',
    messages: Object.fromEntries(
      Object.entries(words).map(([english, text]) => [messageKey(english, BOARD_CONTEXT), text]),
    ),
  });

afterEach(() => speak(ENGLISH));

test('a board’s plain squares, groups and cards are translated, and its deeds are not', () => {
  const card = STANDARD_BOARD.decks.potLuck[0];
  speakBoardWords({ Go: 'Start', Brown: 'Braun', 'The Old Creek': 'Der Bach', [card.text]: 'Eine Karte' });
  const board = boardInLanguage({ ...STANDARD_BOARD });
  expect(board.squares.slice(0, 2)).toMatchObject([
    { name: 'Start' },
    { name: 'The Old Creek', group: 'Braun' },
  ]);
  expect(board.groupColours.Braun).toBe(STANDARD_BOARD.groupColours.Brown);
  expect(board.decks.potLuck[0]).toEqual({ ...card, text: 'Eine Karte' });
});

test('groups keep their names if two would come to share one', () => {
  speakBoardWords({ Brown: 'Red' });
  expect(boardInLanguage({ ...STANDARD_BOARD }).groupColours).toEqual(STANDARD_BOARD.groupColours);
});

test('a board is copied once for each language', () => {
  const english = boardInLanguage(STANDARD_BOARD);
  expect(english).toEqual(STANDARD_BOARD);
  expect(boardInLanguage(STANDARD_BOARD)).toBe(english);
  speakBoardWords({ Go: 'Start' });
  expect(boardInLanguage(STANDARD_BOARD).squares[0].name).toBe('Start');
});
