import { STANDARD_BOARD } from '@property-tycoon/engine';
import { boardOf, problemsOf, queriesOf } from '../../../app/shared/boards/draft';
import * as edits from '../../../renderer/screens/editor/edits';
import { standingNotes } from '../../../renderer/screens/editor/Notes';
import {
  edit,
  isUnsaved,
  openEditor,
  redo,
  undo,
  update,
  useEditorStore,
  withSoundChoices,
} from '../../../renderer/screens/editor/store';
import { fakeBridge } from '../support/window';

fakeBridge(() => undefined);

const board = STANDARD_BOARD;
const editor = () => useEditorStore.getState().editor;
const work = { id: 'mine', draft: board, notes: [], imported: false };

test('a card follows its square through a new name and a move', () => {
  const renamed = edits.withSquare(board, 39, { ...board.squares[39], name: 'Park Row' });
  expect(edits.withSwap(renamed, 39, 38).decks.opportunity[2]).toEqual({
    text: 'You are asked to dine in the best house in town.',
    effect: { kind: 'advance', to: 39 },
  });
});

test.each([16, 36, 44, 60])(
  'a board resized to %i keeps its corners, and asks about cards that lose their square',
  (size) => {
    const draft = edits.withSize(board, size);
    expect([0, 1, 2, 3].map((side) => draft.squares[(side * size) / 4].kind)).toEqual([
      'go',
      'jail',
      'freeParking',
      'goToJail',
    ]);
    expect(problemsOf(boardOf(draft))).toEqual([]);
    const { effect } = draft.decks.opportunity[2];
    if (size > 40) expect(draft.squares[effect.to - 1].name).toBe('Turing Heights');
    else expect(queriesOf(draft)[0].message).toBe('Turing Heights is no longer on the board');
  },
);

test.each(['street', 'station', 'utility', 'card', 'tax', 'freeParking', 'goToJail'])(
  'any square can become a playable %s',
  (kind) => {
    const draft = edits.withKind(board, 20, kind);
    expect([draft.squares[20].kind, problemsOf(boardOf(draft))]).toEqual([kind, []]);
  },
);

test('a renamed group keeps its colour, and a renamed deck its squares', () => {
  const draft = edits.withDeckName(edits.withGroupName(board, 'Brown', 'Mud'), 'potLuck', 'Fate');
  expect([draft.squares[1].group, draft.groupColours.Mud, draft.squares[2].name]).toEqual([
    'Mud',
    board.groupColours.Brown,
    'Fate',
  ]);
});

test('a deck can be added and deleted', () => {
  const added = edits.withNewDeck(board);
  expect([added.deckNames.deck3, problemsOf(boardOf(added))]).toEqual(['New deck', []]);
  expect(queriesOf(added)).toEqual([
    { path: ['decks', 'deck3', 0, 'effect'], message: 'choose what it does' },
  ]);
  expect(edits.withoutDeck(added, 'deck3')).toEqual(board);
});

test('undo and redo walk through the edits, and the choice of square stays on the board', () => {
  openEditor(work);
  edit((draft) => edits.withSize(draft, 60));
  update({ square: 59 });
  undo();
  expect([editor().draft, isUnsaved(editor()), withSoundChoices(editor()).square]).toEqual([
    board,
    false,
    39,
  ]);
  redo();
  expect(editor().draft.squares).toHaveLength(60);
});

test('a warning from the files goes when its card is changed', () => {
  const card = { text: 'Advance to Hove Statoin', effect: { kind: 'advance', to: 16 } };
  const notes = { notes: ['a slip', 'a hidden sheet'], subjects: { 'a slip': JSON.stringify(card) } };
  const beside = (now) => standingNotes({ ...notes, draft: { ...board, decks: { potLuck: [now] } } });
  expect(beside(card)).toEqual(notes.notes);
  expect(beside({ ...card, text: 'Advance to Hove Station' })).toEqual(['a hidden sheet']);
});
