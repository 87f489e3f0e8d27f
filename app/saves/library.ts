import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readBytes, systemCause } from '../files/read';
import { shownTable } from '../flow/context';
import type { GameStore } from '../flow/running-game';
import { isFinished, type Session } from '../flow/session';
import type { Listing, SaveSummary, Shelf, StoredRef } from '../shared/contract/saves';
import { RefusedFile } from '../shared/refused-file';
import { MAX_SAVE_MEGABYTES, SAVE_EXTENSION } from '../shared/save-limits';
import { Autosave, isAutosave, readAutosave } from './autosave';
import { hasWholeRecord, type Save, type SaveHead } from './format';
import { readLastPlayed, writeLastPlayed } from './last-played';
import { headOf, parseDocument, readSave } from './read';
import { writeSave } from './write';

export interface LibraryPorts {
  warn: (message: string) => void;
  /** Why autosaving has begun to fail, or null when it works again. */
  onTrouble: (cause: string | null) => void;
}

/** A game that is ready for the table, and what will keep it. */
export interface StoredGame extends GameStore {
  whole(): Save;
}

function storeOf(head: SaveHead, whole: () => Save, keep: GameStore['keep']): StoredGame {
  const { session, elapsedMs } = head;
  const pastEvents: GameStore['pastEvents'] = () => whole().record.flatMap(({ events }) => events);
  return { start: { session, elapsedMs }, whole, keep, pastEvents };
}

/** Every game that is stored: unfinished, named or finished. */
export class SaveLibrary {
  trouble: string | null = null;
  /** Autosaves whose last write failed. They stay here, so that leaving such a game does not lose it. */
  private readonly unwritten = new Map<string, Autosave>();

  constructor(
    private readonly folder: string,
    private readonly ports: LibraryPorts,
  ) {}

  list(shelf: Shelf, ids = this.idsOn(shelf)): Listing {
    const listing: Listing = { games: [], unreadable: [] };
    for (const id of ids) {
      const ref = { shelf, id };
      try {
        const { name, savedAt, session, elapsedMs } = this.readHead(ref);
        listing.games.push({
          ref,
          name,
          savedAt,
          elapsedMs,
          setup: session.setup,
          table: shownTable(session),
        });
      } catch (error) {
        if (!(error instanceof RefusedFile)) throw error;
        listing.unreadable.push({ ref, cause: error.problems[0] });
      }
    }
    listing.games.sort((one, other) => Date.parse(other.savedAt) - Date.parse(one.savedAt));
    return listing;
  }

  /** The game that "Continue" returns to: the last on the table, whatever the system's clock has been set to. */
  latest(): SaveSummary | null {
    const last = [...this.unwritten.keys()].at(-1) ?? readLastPlayed(this.folder);
    const { games, unreadable } = this.list(
      'autosaves',
      this.idsOn('autosaves').filter((id) => id === last),
    );
    for (const { cause } of unreadable)
      this.ports.warn(`Your last game cannot be continued: ${cause}. Its files are untouched.`);
    return games.at(0) ?? this.list('autosaves').games.at(0) ?? null;
  }

  read(ref: StoredRef): Save {
    if (ref.shelf !== 'autosaves') return readSave(this.pathOf(ref), ref.id);
    return (this.unwritten.get(ref.id) ?? Autosave.resume(this.pathOf(ref)).autosave).whole();
  }

  /** An unfinished game goes on in place. Any other is copied, and stays as it was saved. */
  open(ref: StoredRef): StoredGame {
    if (ref.shelf !== 'autosaves') return this.adopt(this.read(ref));
    const unwritten = this.unwritten.get(ref.id);
    if (unwritten) return this.keeping(unwritten);
    const { autosave, losses } = Autosave.resume(this.pathOf(ref));
    for (const loss of losses) this.ports.warn(loss);
    return this.keeping(autosave);
  }

  begin(session: Session): StoredGame {
    return this.adopt({ name: null, savedAt: new Date().toISOString(), session, elapsedMs: 0, record: [] });
  }

  /** Takes in a save as a game of its own. */
  adopt(save: Save): StoredGame {
    const copy = { ...save, session: { ...save.session, id: randomUUID() } };
    // It was not played to its end here and now, so it has no place in the history.
    if (isFinished(save.session))
      return storeOf(
        copy,
        () => copy,
        () => {},
      );
    const autosave = Autosave.begin(this.pathOf({ shelf: 'autosaves', id: copy.session.id }), copy);
    return this.keeping(autosave, () => this.deleteTwinsOf(copy));
  }

  add(save: Save): void {
    writeSave(this.pathOf({ shelf: 'saves', id: randomUUID() }), save, save.name ?? undefined);
  }

  rename(id: string, name: string): void {
    const ref: StoredRef = { shelf: 'saves', id };
    writeSave(this.pathOf(ref), { ...this.read(ref), name }, name);
  }

  delete(ref: StoredRef): void {
    const wasUnwritten = ref.shelf === 'autosaves' && this.unwritten.delete(ref.id);
    if (this.unwritten.size === 0) this.report(null);
    try {
      rmSync(this.pathOf(ref), { recursive: true, force: true });
    } catch (error) {
      if (!wasUnwritten)
        throw new RefusedFile(this.pathOf(ref), [`it could not be deleted: ${systemCause(error)}`]);
    }
  }

  /** Tries again to write whatever could not be written. */
  retry(): void {
    for (const autosave of [...this.unwritten.values()]) this.write(autosave);
  }

  private keeping(autosave: Autosave, onFirstKept?: () => void): StoredGame {
    const { id } = autosave.head.session;
    let isFirst = true;
    return storeOf(
      autosave.head,
      () => autosave.whole(),
      (moment, entries) => {
        autosave.note(moment, entries);
        this.unwritten.set(id, autosave);
        this.retry();
        if (!isFirst || this.unwritten.has(id)) return;
        isFirst = false;
        writeLastPlayed(this.folder, id);
        onFirstKept?.();
      },
    );
  }

  private write(autosave: Autosave): void {
    const { id } = autosave.head.session;
    try {
      autosave.flush();
      if (isFinished(autosave.head.session)) autosave.retireTo(this.pathOf({ shelf: 'history', id }));
      this.unwritten.delete(id);
      if (this.unwritten.size === 0) this.report(null);
    } catch (error) {
      this.unwritten.set(id, autosave);
      this.report(systemCause(error));
    }
  }

  private report(trouble: string | null): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.ports.onTrouble(trouble);
  }

  /** A save that is opened again and again would otherwise leave a row of identical unfinished games. */
  private deleteTwinsOf(save: Save): void {
    const { id, seed, setup, game, eventCount } = save.session;
    if (eventCount === 0 || !hasWholeRecord(save)) return;
    for (const { ref } of this.list('autosaves').games) {
      const other = this.readHead(ref).session;
      if (ref.id !== id && isDeepStrictEqual([seed, setup, game], [other.seed, other.setup, other.game]))
        this.delete(ref);
    }
  }

  private pathOf({ shelf, id }: StoredRef): string {
    return path.join(this.folder, shelf, shelf === 'autosaves' ? id : `${id}.${SAVE_EXTENSION}`);
  }

  private idsOn(shelf: Shelf): string[] {
    let names: string[] = [];
    try {
      names = readdirSync(path.join(this.folder, shelf)).filter((name) => !name.startsWith('.'));
    } catch {
      // Nothing has been put on this shelf yet.
    }
    if (shelf !== 'autosaves')
      return names.filter((name) => name.endsWith(`.${SAVE_EXTENSION}`)).map((name) => path.parse(name).name);
    const onDisk = names.filter((id) => isAutosave(this.pathOf({ shelf, id })));
    return [...new Set([...onDisk, ...this.unwritten.keys()])];
  }

  private readHead(ref: StoredRef): SaveHead {
    const file = this.pathOf(ref);
    if (ref.shelf === 'autosaves') return (this.unwritten.get(ref.id) ?? readAutosave(file)).head;
    return headOf(file, parseDocument(file, readBytes(file, MAX_SAVE_MEGABYTES)), ref.id);
  }
}
