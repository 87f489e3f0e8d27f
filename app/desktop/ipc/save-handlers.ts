import path from 'node:path';
import type { Keeper, Rescue } from '../../files/keeper';
import type { OpenTable } from '../../players/table';
import type { Save } from '../../saves/format';
import { parseSave, readSave } from '../../saves/read';
import { Replay } from '../../saves/replay';
import { statisticsOf } from '../../saves/statistics';
import type { Handlers } from '../../shared/contract/messages';
import type { GameRef, saveRequestSchemas, StoredRef } from '../../shared/contract/saves';
import { checkSize } from '../../shared/file-size';
import { t } from '../../shared/language';
import { RefusedFile } from '../../shared/refused-file';
import { MAX_SAVE_MEGABYTES } from '../../shared/save-limits';
import type { FileDialogs, FileKind } from '../window/file-dialogs';

export interface Services extends OpenTable {
  keeper: Keeper;
  dialogs: FileDialogs;
  warn: (message: string) => void;
  onFault: (error: unknown) => void;
}

function isOnTheTable({ host }: Services, ref: GameRef): boolean {
  return ref === 'current' || (ref.shelf === 'autosaves' && ref.id === host.current?.session.id);
}

export function readGame(services: Services, ref: GameRef): Save {
  const { host, library } = services;
  if (ref !== 'current' && !isOnTheTable(services, ref)) return library.read(ref);
  if (!host.store) throw new RefusedFile(t('The game'), [t('it is no longer on the table')]);
  host.current?.keep();
  return host.store.whole();
}

function putOnTheTable({ host, library }: Services, save: Save): void {
  // The game that is there may be this very one.
  host.current?.keep();
  host.open(library.adopt(save));
}

export function continueGame(services: Services, ref: StoredRef): void {
  if (!isOnTheTable(services, ref)) services.host.open(services.library.open(ref));
}

/** Puts the save in a file on the table. If it is refused, the game there goes on. */
export function openSaveFile(services: Services, file: string): void {
  putOnTheTable(services, readSave(file, 'file'));
}

/** Asks where, and gives the name of the file written, or null if the player thought better of it. */
export async function exportAs(
  dialogs: FileDialogs,
  kind: FileKind,
  exported: Rescue,
): Promise<string | null> {
  const file = await dialogs.chooseTarget(kind, exported.fileName);
  if (file) exported.writeTo(file);
  return file && path.basename(file);
}

export function saveHandlers(services: Services): Pick<Handlers, keyof typeof saveRequestSchemas> {
  const { host, library, ledger, dialogs } = services;
  let replay: Replay | null = null;

  const read = (ref: GameRef): Save => readGame(services, ref);
  const openReplay = (): Replay => {
    if (!replay) throw new RefusedFile(t('The replay'), [t('it has been closed')]);
    return replay;
  };

  return {
    'saves:latest': () => library.latest(),
    'saves:list': (shelf) => library.list(shelf),
    'history:read': (length) => library.history(length, services.players.household.players),
    'saves:save': (name) => library.add({ ...read('current'), name }),
    'saves:open': (ref) =>
      ref.shelf === 'autosaves' ? continueGame(services, ref) : putOnTheTable(services, library.read(ref)),
    'saves:choose': async () => {
      host.current?.send({ type: 'PAUSE' });
      const [file] = await dialogs.chooseFiles('game');
      if (file) openSaveFile(services, file);
    },
    'saves:drop': ({ name, bytes }) => {
      checkSize(name, bytes.length, MAX_SAVE_MEGABYTES);
      putOnTheTable(services, parseSave(name, Buffer.from(bytes), 'file'));
    },
    'saves:rename': ({ id, name }) => library.rename(id, name),
    'saves:delete': (ref) => {
      if (isOnTheTable(services, ref)) host.leave();
      if (ref.shelf === 'autosaves') ledger.beforeDeleting(ref.id);
      library.delete(ref);
    },
    'saves:export': (ref) => {
      if (ref === 'current') host.current?.send({ type: 'PAUSE' });
      return exportAs(dialogs, 'game', library.exportOf(read(ref)));
    },
    'statistics:read': (ref) => statisticsOf(read(ref)),
    'replay:open': (ref) => (replay = new Replay(read(ref))).outline,
    'replay:frame': (index) => openReplay().frame(index),
    'replay:playOn': (index) => putOnTheTable(services, openReplay().saveAt(index)),
    'replay:close': () => {
      replay = null;
    },
  };
}
