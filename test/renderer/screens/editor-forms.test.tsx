import { STANDARD_BOARD } from '@property-tycoon/engine';
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ENGLISH, speak } from '../../../app/shared/language';
import { readCatalogue } from '../../../build/languages/catalogues';
import { CardProposals } from '../../../renderer/screens/editor/CardProposals';
import EditorScreen from '../../../renderer/screens/editor/EditorScreen';
import { offerWork, OpenBoardDialog } from '../../../renderer/screens/editor/opening';
import { edit, openEditor, useEditorStore } from '../../../renderer/screens/editor/store';
import { useApp } from '../../../renderer/state/app';
import { button, fakeBridge } from '../support/window';

jest.mock('../../../renderer/screens/editor/BalancePage', () => ({}));
jest.mock('../../../renderer/screens/editor/Preview', () => ({ Preview: () => null }));

const TOWN = { ...STANDARD_BOARD, name: 'Town' };
const field = (name) => screen.getByRole('textbox', { name });
const editor = () => useEditorStore.getState().editor;

function showEditor(id = null) {
  const requests = fakeBridge((name, payload) => {
    if (name === 'boards:save') return payload.id ?? 'new';
    return name === 'boards:list' ? [{ id: 'town', board: TOWN }] : undefined;
  });
  useApp.setState({ warnings: [] });
  openEditor({ id, draft: TOWN, notes: [], imported: false });
  render(<EditorScreen />);
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });
  return {
    user,
    sent: (wanted) => requests.flatMap(([name, payload]) => (name === wanted ? [payload] : [])),
    tab: (name) => user.click(screen.getByRole('radio', { name })),
    retype: async (name, text) => {
      await user.clear(field(name));
      await user.paste(text);
    },
  };
}

afterEach(() => speak(ENGLISH));

test('a new card has no effect until one is chosen, and its story never changes with it', async () => {
  const { user, tab, retype } = showEditor();
  await tab('Cards');
  await user.click(button('Add a card'));
  await user.keyboard('Dad turns 50');
  expect(button('Save to library')).toHaveAccessibleDescription(/problems/);
  await user.selectOptions(screen.getByRole('combobox', { name: 'Effect' }), 'pay');
  await retype('Amount', '20');
  await user.keyboard('{Enter}');
  expect(editor().draft.decks.potLuck.at(-1)).toEqual({
    text: 'Dad turns 50',
    effect: { kind: 'pay', amount: 20 },
  });
  expect(screen.getByRole('radio', { name: 'Notes' })).toBeInTheDocument();
});

test('stock words are shown translated, and are stored as they were until they are edited', async () => {
  speak(readCatalogue('de'));
  const { user, tab, retype } = showEditor();
  expect(screen.getByRole('combobox', { name: 'Gruppe' })).toHaveDisplayValue('Braun');
  await tab('Karten');
  expect(field('Geschichte').value).toMatch(/^Eine Großtante/);
  await user.click(field('Geschichte'));
  await retype('Betrag', '1.500');
  await user.keyboard('{Enter}');
  expect(button(/Du erhältst 1\.500\s£/)).toBeInTheDocument();
  expect(editor().draft.decks.potLuck[0].text).toBe(TOWN.decks.potLuck[0].text);
});

test('text is kept while it is typed, as one step to undo, and Escape takes it back', async () => {
  const { user, retype, sent } = showEditor();
  const kept = () => sent('editor:keep').at(-1).work?.draft.squares[1].name;
  await retype('Name', 'Mill');
  expect([kept(), editor().draft]).toEqual(['Mill', TOWN]);
  await user.keyboard('{Escape}');
  expect(kept()).toBeUndefined();
  await retype('Name', 'Mill');
  await user.keyboard(' Lane{Enter}');
  expect([kept(), editor().past]).toEqual(['Mill Lane', [TOWN]]);
});

test('unsaved work is not replaced without asking', async () => {
  const { user } = showEditor();
  act(() => edit({ ...TOWN, name: 'Changed' }));
  offerWork({ id: 'other', draft: TOWN, notes: [], imported: false });
  render(<OpenBoardDialog />);
  expect(editor().draft.name).toBe('Changed');
  await user.click(button('Discard them'));
  expect(editor().id).toBe('other');
});

test('a price that cannot be used is not dropped without a word', async () => {
  const { user, retype } = showEditor();
  await retype('Price', '12.50');
  await user.click(button('Next square'));
  expect([useApp.getState().warnings, editor().draft]).toEqual([
    ['Price was not changed to “12.50”. Enter a whole number from 1 to 1,000,000.'],
    TOWN,
  ]);
});

test('a proposed card’s sum is typed in the money of the board that is being imported', async () => {
  const { user, retype } = showEditor();
  const onConfirm = jest.fn();
  const proposals = [{ deck: 'potLuck', at: [0], effect: { kind: 'pay', amount: 50 } }];
  render(<CardProposals draft={{ ...TOWN, currency: 'kr' }} {...{ proposals, onConfirm }} />);
  await retype('Amount', '20 kr');
  await user.click(button('Confirm the effects'));
  expect(onConfirm.mock.calls[0][0].decks.potLuck[0].effect).toEqual({ kind: 'pay', amount: 20 });
});

test.each([
  ['Rename', [null, 'Town 2']],
  ['Replace', ['town', 'Town']],
])('a second board is saved under one name only after asking: %s', async (answer, saved) => {
  const { user, sent } = showEditor();
  await user.click(button('Save to library'));
  expect(sent('boards:save')).toEqual([]);
  await user.click(button(answer));
  await user.click(button('Save to library'));
  const saves = sent('boards:save').map(({ id, board }) => [id, board.name]);
  expect(saves).toEqual([saved, [saved[0] ?? 'new', saved[1]]]);
});
