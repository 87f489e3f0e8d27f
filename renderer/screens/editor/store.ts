import { create } from 'zustand';
import type { Draft } from '../../../app/shared/boards/draft';
import { withoutStaleOrders } from '../../../app/shared/boards/old-orders';
import { pictureUses } from '../../../app/shared/boards/pictures';
import type { KeptWork } from '../../../app/shared/boards/work';
import { showScreen, tell } from '../../state/app';
import { request } from '../../state/ipc';

export type Tab = 'square' | 'groups' | 'cards' | 'board' | 'notes';

/** A board to work on. */
export interface Work extends Omit<KeptWork, 'saved'> {
  /** What the importer said of the files. */
  notes: string[];
  /** The part of the board that a note is about, as JSON. The note goes when that part is changed. */
  subjects?: Record<string, string>;
  imported: boolean;
}

type Chosen = { tab: Tab; square: number; deck: string; card: number };
export type Editor = Work & KeptWork & Chosen & { past: Draft[]; future: Draft[] };

const MAX_UNDOS = 200;

export const useEditorStore = create<{ editor: Editor | null }>(() => ({ editor: null }));

export const isUnsaved = (editor: Editor | null): boolean =>
  editor !== null && JSON.stringify(editor.draft) !== JSON.stringify(editor.saved);

/** Unsaved work outlives the screen and the app. `typed` is the draft with any text that is still being typed. */
export function keep(typed?: Draft): void {
  const { editor } = useEditorStore.getState();
  const drafts = editor ? [editor.draft, editor.saved ?? {}, ...editor.past, ...editor.future] : [];
  const held = [...new Set(drafts.flatMap((draft) => [...pictureUses(draft).keys()]))];
  const draft = editor && typed ? withoutStaleOrders(editor.draft, typed) : editor?.draft;
  const work = editor && draft ? { ...editor, draft, past: [], future: [] } : null;
  tell('editor:keep', { work: isUnsaved(work) ? work : null, held });
}

useEditorStore.subscribe(() => keep());

/** Fills an empty editor with the work that was kept. */
export async function takeUpWork(): Promise<void> {
  const work = useEditorStore.getState().editor ? null : await request('editor:read');
  if (work && !useEditorStore.getState().editor) useEditorStore.setState({ editor: work as Editor });
}

export function openEditor(work: Work): void {
  const { draft, imported } = work;
  const chosen: Chosen = { tab: imported ? 'notes' : 'square', square: 1, deck: '', card: 0 };
  useEditorStore.setState({
    editor: { ...work, ...chosen, saved: imported ? null : draft, past: [], future: [] },
  });
  showScreen('editor');
}

export function update(change: Partial<Editor> | ((editor: Editor) => Partial<Editor>)): void {
  useEditorStore.setState(({ editor }) => ({
    editor: editor && { ...editor, ...(typeof change === 'function' ? change(editor) : change) },
  }));
}

/** Makes one change that can be undone. One that has had to wait is given as a function of the draft by then. */
export function edit(change: Draft | ((draft: Draft) => Draft)): void {
  update(({ draft, past }) => ({
    draft: withoutStaleOrders(draft, typeof change === 'function' ? change(draft) : change),
    past: [...past.slice(1 - MAX_UNDOS), draft],
    future: [],
  }));
}

export function undo(): void {
  update(({ draft, past, future }) =>
    past.length > 0 ? { draft: past.at(-1), past: past.slice(0, -1), future: [draft, ...future] } : {},
  );
}

export function redo(): void {
  update(({ draft, past, future: [next, ...future] }) =>
    next ? { draft: next, past: [...past, draft], future } : {},
  );
}

/** An undo may take away the square, deck or card that was chosen. */
export function withSoundChoices(editor: Editor): Editor {
  const { squares, decks } = editor.draft;
  const deck = Object.hasOwn(decks, editor.deck) ? editor.deck : (Object.keys(decks)[0] ?? '');
  const card = Math.min(editor.card, (decks[deck]?.length ?? 1) - 1);
  return { ...editor, square: Math.min(editor.square, squares.length - 1), deck, card };
}
