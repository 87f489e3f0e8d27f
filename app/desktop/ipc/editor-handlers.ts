import { session } from 'electron';
import type { DraftStore } from '../../boards/draft-store';
import type { editorRequestSchemas } from '../../shared/contract/boards';
import type { Handlers } from '../../shared/contract/messages';

/** The pictures that the page may still put in a board, though no file names them. */
export class HeldPictures {
  /** Those of the editor and its undo. Null while there may be work in Local Storage. */
  private held: string[] | null = null;
  /** Just stored, and on their way to the editor. */
  private readonly offered = new Set<string>();

  constructor(private readonly onRelease: () => void) {}

  get ids(): string[] | null {
    return this.held && [...this.held, ...this.offered];
  }

  /** A page has loaded, and holds none. */
  begin(isKnown: boolean): void {
    this.held = isKnown ? [] : null;
    this.offered.clear();
    this.onRelease();
  }

  offer(ids: Iterable<string>): void {
    for (const id of ids) this.offered.add(id);
  }

  withdrawOffers(): void {
    if (this.offered.size === 0) return;
    this.offered.clear();
    this.onRelease();
  }

  hold(ids: string[]): void {
    for (const id of ids) this.offered.delete(id);
    const isFewer = this.held?.some((id) => !ids.includes(id));
    this.held &&= ids;
    if (isFewer) this.onRelease();
  }
}

export function editorHandlers(
  drafts: DraftStore,
  pictures: HeldPictures,
): Pick<Handlers, keyof typeof editorRequestSchemas> {
  return {
    'editor:bringOver': async (text) => {
      const isOver = drafts.bringOver(text);
      pictures.begin(isOver);
      // Removing the item alone would leave its text in Chromium's files.
      if (isOver && text !== null)
        await session.defaultSession.clearStorageData({ storages: ['localstorage'] });
    },
    'editor:read': () => drafts.read(),
    'editor:keep': ({ work, held }) => {
      drafts.keep(work);
      pictures.hold(held);
    },
  };
}
