import { create } from 'zustand';
import type { Draft } from '../../../app/shared/boards/draft';
import { withoutStaleOrders } from '../../../app/shared/boards/old-orders';
import type { KeptWork } from '../../../app/shared/boards/work';
import type { Imported } from '../../../app/shared/contract/boards';
import type { Payload } from '../../../app/shared/contract/messages';
import { showDialog, showScreen, useApp } from '../../state/app';

export type Tab = 'square' | 'groups' | 'cards' | 'board' | 'notes';

/** A board to work on. */
export interface Work extends Omit<KeptWork, 'saved'> {
  /** What the importer said of the files. */
  notes: string[];
  /** The part of the board that a note is about, as JSON. The note goes when that part is changed. */
  subjects?: Record<string, string>;
  imported: boolean;
}

export interface Editor extends Work, KeptWork {
  past: Draft[];
  future: Draft[];
  tab: Tab;
  square: number;
  deck: string;
  card: number;
}

const MAX_UNDOS = 200;

function editorOn(work: Work): Editor {
  const { draft, imported } = work;
  const [deck = ''] = Object.keys(draft.decks);
  const tab = imported ? 'notes' : 'square';
  return { ...work, saved: imported ? null : draft, past: [], future: [], tab, square: 1, deck, card: 0 };
}

export function isUnsaved(editor: Editor | null): boolean {
  return editor !== null && JSON.stringify(editor.draft) !== JSON.stringify(editor.saved);
}

/** `typing` is the draft as it would be with the text that is still being typed. */
export const useEditorStore = create<{ editor: Editor | null; typing?: Draft }>(() => ({ editor: null }));

/** What the dialog between a board and the editor is showing. */
export type Opening =
  | { status: 'reading' }
  /** `said` is what the author has answered so far. */
  | { status: 'refused' | 'columns' | 'questions'; imported: Imported; said: Payload<'boards:answer'> }
  | { status: 'cards'; imported: Imported; draft: Draft }
  | { status: 'replacing'; work: Work };

export const useOpening = create<{ opening: Opening }>(() => ({ opening: { status: 'reading' } }));

export function showOpening(opening: Opening): void {
  useOpening.setState({ opening });
  showDialog('openBoard');
}

export function openEditor(work: Work, evenIfUnsaved = false): void {
  if (!evenIfUnsaved && isUnsaved(useEditorStore.getState().editor))
    return showOpening({ status: 'replacing', work });
  useEditorStore.setState({ editor: editorOn(work) });
  showScreen('editor');
}

export function update(change: Partial<Editor> | ((editor: Editor) => Partial<Editor>)): void {
  useEditorStore.setState(({ editor }) => ({
    editor: editor && { ...editor, ...(typeof change === 'function' ? change(editor) : change) },
  }));
}

let isRehearsing = false;

/** Makes one change that can be undone. */
export function edit(change: (draft: Draft) => Draft): void {
  const { editor } = useEditorStore.getState();
  if (!editor) return;
  const draft = withoutStaleOrders(editor.draft, change(editor.draft));
  if (isRehearsing) useEditorStore.setState({ typing: draft });
  else update({ draft, past: [...editor.past.slice(1 - MAX_UNDOS), editor.draft], future: [] });
}

/** The edit that `commit` makes is only kept as unsaved work, until the function returned is called. */
export function rehearse(commit: () => void): (() => void) | undefined {
  // What is typed in a dialog is no part of the draft yet.
  if (useApp.getState().dialog) return undefined;
  isRehearsing = true;
  try {
    commit();
  } finally {
    isRehearsing = false;
  }
  return () => useEditorStore.setState({ typing: undefined });
}

export function undo(): void {
  update(({ draft, past, future }) =>
    past.length === 0
      ? {}
      : { draft: past[past.length - 1], past: past.slice(0, -1), future: [draft, ...future] },
  );
}

export function redo(): void {
  update(({ draft, past, future }) =>
    future.length === 0 ? {} : { draft: future[0], past: [...past, draft], future: future.slice(1) },
  );
}

/** An undo may take away the square, deck or card that was chosen. */
export function withSoundChoices(editor: Editor): Editor {
  const { squares, decks } = editor.draft;
  const deck = Object.hasOwn(decks, editor.deck) ? editor.deck : (Object.keys(decks)[0] ?? '');
  const card = Math.min(editor.card, (decks[deck]?.length ?? 1) - 1);
  return { ...editor, square: Math.min(editor.square, squares.length - 1), deck, card };
}
