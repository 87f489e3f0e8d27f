import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cachedByFile } from '../files/file-cache';
import type { Keepable, Keeper, Rescue } from '../files/keeper';
import { safeFileName } from '../files/name';
import { PictureStore } from '../files/pictures';
import { namesIn, readBytes, systemCause, UnreadableFile } from '../files/read';
import { writeOrRefuse } from '../files/write';
import type { GameStore } from '../flow/running-game';
import { isFinished, type Session } from '../flow/session';
import { lostPictures } from '../shared/boards/pictures';
import {
  SHELVES,
  type History,
  type Listing,
  type SaveSummary,
  type Shelf,
  type StoredRef,
} from '../shared/contract/saves';
import { t } from '../shared/language';
import { isWhole } from '../shared/log';
import type { Remembered } from '../shared/players/players';
import { ifPossible, RefusedFile, unlessRefused } from '../shared/refused-file';
import { SAVE_EXTENSION } from '../shared/save-limits';
import { Autosave, removeAutosave, skimAutosave } from './autosave';
import { newSave, saveText, type Save, type Skim } from './format';
import { isSameEnding, isTwin, withBranchesMarked } from './lineage';
import { readOutcome, recordsOf, type Outcome } from './outcome';
import { readSave, skimSave } from './read';
import { idsOn, isUnfinished, pathOf, readEach, type Shelved } from './shelves';

/** A folder of any other name was put there by the player. */
const OWN_ID = /^[\da-f-]{36}$/;
/** Names the autosave that was last on the table. It is only a hint: without it, the latest date decides. */
const LAST_PLAYED = 'last-played.txt';

interface LibraryPorts {
  warn: (message: string) => void;
  keeper: Keeper;
}

/** A game that is ready for the table, and what will keep it. */
export interface KeptGame extends GameStore {
  whole(): Save;
}

interface KeptAutosave extends Keepable {
  autosave: Autosave;
}

function summaryOf(shelf: Shelf, { name, savedAt, branch, session, seatChanges }: Skim): SaveSummary {
  const { id, setup, game, elapsedMs } = session;
  return { ref: { shelf, id }, name, savedAt, branch, elapsedMs, setup, seatChanges, table: game.table };
}

/** Every game that is stored: unfinished, named or finished. */
export class SaveLibrary {
  /** Autosaves whose last write failed. They stay here, so that leaving such a game does not lose it. */
  private readonly unwritten = new Map<string, KeptAutosave>();
  private readonly pictures: PictureStore;
  private readonly outcomeIn = cachedByFile(readOutcome);

  constructor(
    private readonly folder: string,
    private readonly ports: LibraryPorts,
  ) {
    this.pictures = new PictureStore(folder);
  }

  list(shelf: Shelf): Listing {
    if (shelf === 'history') return this.history(Infinity);
    const { heads, ...troubles } = this.shelved(shelf);
    return { games: heads.map((head) => summaryOf(shelf, head)), ...troubles };
  }

  /** Only the `length` games to be shown have their positions checked. */
  history(length: number, players: Remembered[] = []): History {
    const { heads, unreadable, unlisted } = this.outcomes();
    const shown = readEach(
      'history',
      () => heads.slice(0, length).map(({ id }) => id),
      (ref) => this.skim(ref),
    );
    const refused = new Set(shown.unreadable.map(({ ref }) => ref.id));
    const all = withBranchesMarked(heads.filter(({ id }) => !refused.has(id)));
    return {
      games: shown.heads.map((head, index) => summaryOf('history', { ...head, branch: all[index].branch })),
      unreadable: [...shown.unreadable, ...unreadable],
      unlisted,
      total: all.length,
      records: recordsOf(all, players),
      played: all
        .filter((game) => game.hadAPerson && !game.branch && !game.isPocketMoney && !game.isPrepared)
        .map(({ id }) => id),
    };
  }

  /** Of the games on every shelf. Throws if one cannot be listed. */
  ids(): string[] {
    return [...this.unwritten.keys(), ...SHELVES.flatMap((shelf) => idsOn(this.folder, shelf))];
  }

  /** The game that "Continue" returns to: the last on the table, whatever the system's clock has been set to. */
  latest(): SaveSummary | null {
    const { warn } = this.ports;
    const last = [...this.unwritten.keys()].at(-1) ?? this.lastPlayed();
    const { heads, unreadable, unlisted } = this.shelved('autosaves', (id) => id === last);
    if (unlisted) warn(t('Your unfinished games cannot be listed just now: {unlisted}.', { unlisted }));
    for (const { cause, mayBeSound } of unreadable) {
      const advice = mayBeSound
        ? t('Its files are untouched: try again from Saved games.')
        : t('Its files are untouched.');
      warn(`${t('Your last game cannot be continued: {cause}.', { cause })} ${advice}`);
    }
    const head = heads.at(0) ?? this.shelved('autosaves').heads.at(0);
    return head ? summaryOf('autosaves', head) : null;
  }

  read(ref: StoredRef): Save {
    if (ref.shelf !== 'autosaves') return readSave(this.pathOf(ref), ref.id);
    return (this.unwritten.get(ref.id) ?? Autosave.resume(this.pathOf(ref))).autosave.save;
  }

  /** An unfinished game goes on in place. Any other is copied, and stays as it was saved. */
  open(ref: StoredRef): KeptGame {
    if (ref.shelf !== 'autosaves') return this.adopt(this.read(ref));
    const unwritten = this.unwritten.get(ref.id);
    if (unwritten) return this.keeping(unwritten.autosave, unwritten);
    const { autosave, losses } = Autosave.resume(this.pathOf(ref));
    for (const loss of losses) this.ports.warn(loss);
    return this.keeping(autosave);
  }

  begin(session: Session): KeptGame {
    return this.copy(newSave(session, randomUUID()));
  }

  /** Takes in a save as a game of its own, unless that very game is waiting unfinished. */
  adopt({ pictures, ...save }: Save): KeptGame {
    this.unpack(pictures);
    this.warnOfLostPictures(save);
    if (isFinished(save.session)) {
      this.addToHistory(save);
      return this.copy(save);
    }
    const twin = this.shelved('autosaves').heads.find((head) => isTwin(head, save));
    const ref = twin && ({ shelf: 'autosaves', id: twin.session.id } as const);
    return ref && ifPossible(() => isWhole(this.read(ref).session.log)) ? this.open(ref) : this.copy(save);
  }

  add(save: Save): void {
    this.writeWhole(this.pathOf({ shelf: 'saves', id: randomUUID() }), save, save.name ?? undefined);
  }

  /** Unlike the saves in the data folder, this one carries its board's pictures. */
  export(file: string, save: Save): void {
    this.unpack(save.pictures);
    this.writeWhole(file, { ...save, pictures: this.pictures.pack(save.session.game.table.board) });
    this.warnOfLostPictures(save);
  }

  /** A game's export, under the name that suits it. */
  exportOf(save: Save): Rescue {
    const title = save.name ?? save.session.setup.seats.map((seat) => seat.name).join(', ');
    const fileName = `${safeFileName(title) || t('Game')}.${SAVE_EXTENSION}`;
    return { fileName, writeTo: (file) => this.export(file, save) };
  }

  private writeWhole(file: string, save: Save, label?: string): void {
    writeOrRefuse(file, saveText(save), label);
    if (!isWhole(save.session.log))
      this.ports.warn(t('The position is saved, but its log has a gap, and its replay stops there.'));
  }

  rename(id: string, name: string): void {
    const ref: StoredRef = { shelf: 'saves', id };
    writeOrRefuse(this.pathOf(ref), saveText({ ...this.read(ref), name }), name);
  }

  delete(ref: StoredRef): void {
    const unwritten = ref.shelf === 'autosaves' && this.unwritten.get(ref.id);
    if (unwritten) {
      this.unwritten.delete(ref.id);
      this.ports.keeper.forget(unwritten);
    }
    try {
      const autosave = this.pathOf({ shelf: 'autosaves', id: ref.id });
      // What a kill left of a finished game's autosave would bring it back.
      if (ref.shelf === 'autosaves' || (ref.shelf === 'history' && existsSync(autosave)))
        removeAutosave(autosave);
      if (ref.shelf !== 'autosaves') rmSync(this.pathOf(ref), { recursive: true, force: true });
    } catch (error) {
      if (!unwritten)
        throw new RefusedFile(this.pathOf(ref), [
          t('it could not be deleted: {cause}', { cause: systemCause(error) }),
        ]);
    }
  }

  /** Removes the autosaves that a kill has left half made, or half cleared away. */
  removeRemnants(): void {
    for (const id of namesIn(path.join(this.folder, 'autosaves'))) {
      const folder = this.pathOf({ shelf: 'autosaves', id });
      if (OWN_ID.test(id) && !this.unwritten.has(id) && !isUnfinished(this.folder, id))
        removeAutosave(folder);
    }
  }

  /** A game is worth more than its pictures, so it opens even if they cannot be stored. */
  private unpack(pictures: Save['pictures']): void {
    unlessRefused(
      () => this.pictures.unpack(pictures),
      (_, { message }) => this.ports.warn(message),
    );
  }

  private warnOfLostPictures({ session }: Save): void {
    const { board } = session.game.table;
    const lost = lostPictures(board, this.pictures.pack(board));
    if (lost) this.ports.warn(lost);
  }

  private copy(save: Save): KeptGame {
    const copy = { ...save, session: { ...save.session, id: randomUUID() } };
    if (isFinished(save.session)) return { start: copy.session, whole: () => copy, keep: () => {} };
    return this.keeping(new Autosave(this.pathOf({ shelf: 'autosaves', id: copy.session.id }), copy));
  }

  private addToHistory(save: Save): void {
    const kin = this.outcomes().heads.filter(({ origin }) => origin === save.origin);
    const { heads } = this.shelved('history', (id) => kin.some((one) => one.id === id));
    if (heads.some((head) => isSameEnding(head, save))) return;
    unlessRefused(
      () => writeOrRefuse(this.pathOf({ shelf: 'history', id: randomUUID() }), saveText(save)),
      (cause) => this.ports.warn(t('This game is not in History: {cause}.', { cause })),
    );
  }

  private lastPlayed(): string | void {
    return unlessRefused(
      () => readBytes(path.join(this.folder, LAST_PLAYED), 1).toString(),
      (cause, refusal) => {
        if (refusal instanceof UnreadableFile)
          this.ports.warn(
            t('{name} cannot be read ({cause}), so Continue offers the game with the latest date.', {
              name: LAST_PLAYED,
              cause,
            }),
          );
      },
    );
  }

  private keeping(autosave: Autosave, kept = this.keepable(autosave)): KeptGame {
    const start = autosave.save.session;
    let isFirst = true;
    const keep = (session: Session): void => {
      autosave.save = { ...autosave.save, session, savedAt: new Date().toISOString() };
      this.unwritten.delete(start.id);
      this.unwritten.set(start.id, kept);
      if (!this.ports.keeper.keep(kept) || !isFirst) return;
      isFirst = false;
      ifPossible(() => writeFileSync(path.join(this.folder, LAST_PLAYED), start.id));
    };
    return { start, keep, whole: () => autosave.save };
  }

  private keepable(autosave: Autosave): KeptAutosave {
    const { id } = autosave.save.session;
    const write = (): void => {
      if (isFinished(autosave.save.session)) autosave.retireTo(this.pathOf({ shelf: 'history', id }));
      else autosave.flush();
      this.unwritten.delete(id);
    };
    return { kind: 'game', autosave, write, rescue: () => this.exportOf(autosave.save) };
  }

  private pathOf(ref: StoredRef): string {
    return pathOf(this.folder, ref);
  }

  private shelved(shelf: Shelf, isWanted: (id: string) => boolean = () => true): Shelved<Skim> {
    const unwritten = shelf === 'autosaves' ? [...this.unwritten.keys()].filter(isWanted) : [];
    return readEach(
      shelf,
      () => idsOn(this.folder, shelf).filter(isWanted),
      (ref) => this.skim(ref),
      unwritten,
    );
  }

  private outcomes(): Shelved<Outcome> {
    return readEach(
      'history',
      () => idsOn(this.folder, 'history'),
      (ref) => this.outcomeIn(this.pathOf(ref)),
    );
  }

  private skim(ref: StoredRef): Skim {
    if (ref.shelf !== 'autosaves') return skimSave(this.pathOf(ref), ref.id);
    const autosave = this.unwritten.get(ref.id)?.autosave;
    return autosave
      ? { ...autosave.save, seatChanges: autosave.seatChanges }
      : skimAutosave(this.pathOf(ref));
  }
}
