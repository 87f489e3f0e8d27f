// Unsaved work outlives the screen and the app, and the library offers it again.

import { pictureUses } from '../../../app/shared/boards/pictures';
import { tell } from '../../state/app';
import { request } from '../../state/ipc';
import { isUnsaved, useEditorStore, type Editor } from './store';

let isKeeping = false;

function keep(editor: Editor | null): void {
  const drafts = editor ? [editor.draft, editor.saved ?? {}, ...editor.past, ...editor.future] : [];
  const work = editor && isUnsaved(editor) ? { ...editor, past: [], future: [] } : null;
  tell('editor:keep', {
    work,
    held: [...new Set(drafts.flatMap((draft) => [...pictureUses(draft).keys()]))],
  });
}

/** Fills an empty editor with the work that was kept, and keeps each change from then on. */
export async function takeUpWork(): Promise<void> {
  const work = useEditorStore.getState().editor ? null : await request('editor:read');
  if (!isKeeping) {
    isKeeping = true;
    useEditorStore.subscribe(({ editor, typing }) =>
      keep(editor && { ...editor, draft: typing ?? editor.draft }),
    );
  }
  if (work && !useEditorStore.getState().editor) useEditorStore.setState({ editor: work as Editor });
}
