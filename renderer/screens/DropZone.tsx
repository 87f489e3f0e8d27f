import { FileDown } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { FILE_LIMITS } from '../../app/shared/board-limits';
import { checkSize, MEGABYTE } from '../../app/shared/file-size';
import { t } from '../../app/shared/language';
import { MAX_PLAYERS_MEGABYTES, PLAYERS_FORMAT } from '../../app/shared/players/players';
import { MAX_SAVE_MEGABYTES, SAVE_EXTENSION, SAVE_FORMAT } from '../../app/shared/save-limits';
import { warn } from '../state/app';
import { request } from '../state/ipc';
import { reportImport } from '../state/players';
import { EDITOR } from './editor/on-demand';

/** The bytes of a dropped file. The page is never told its path. */
async function contentsOf(
  file: File,
  maxMegabytes: number,
): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer> }> {
  const { name, size } = file;
  checkSize(name, size, maxMegabytes);
  try {
    return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new Error(t('{name}: this is a folder, or a file that cannot be read', { name }));
  }
}

/** Whether the name of the format is within it, in UTF-8 or UTF-16. */
async function isOf(format: string, file: File): Promise<boolean> {
  const opening = await file
    .slice(0, MEGABYTE)
    .text()
    .catch(() => '');
  return opening.replaceAll('\0', '').includes(`"${format}"`);
}

async function isSave(file: File): Promise<boolean> {
  return file.name.toLowerCase().endsWith(`.${SAVE_EXTENSION}`) || isOf(SAVE_FORMAT, file);
}

/** Gives a picture to the editor's field for one, as if it had been chosen there. */
function dropPicture(files: File[]): void {
  const field = document.querySelector<HTMLInputElement>('.picture-field input');
  if (!field) throw new Error(t('To use a picture, edit a board and drop it while Square or Board is open.'));
  if (files.length > 1) throw new Error(t('Drop one picture at a time, by itself.'));
  const chosen = new DataTransfer();
  chosen.items.add(files[0]);
  field.files = chosen.files;
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Hands dropped files to whichever part of the game reads their kind. */
async function openDropped(files: File[]): Promise<void> {
  if (files.some(({ type }) => type.startsWith('image/'))) return dropPicture(files);
  const hasSave = (await Promise.all(files.map(isSave))).includes(true);
  if (hasSave && files.length > 1) throw new Error(t('Drop one saved game at a time, by itself.'));
  if (hasSave) return request('saves:drop', await contentsOf(files[0], MAX_SAVE_MEGABYTES));
  if (files.length === 1 && (await isOf(PLAYERS_FORMAT, files[0])))
    return reportImport(request('players:drop', await contentsOf(files[0], MAX_PLAYERS_MEGABYTES)));
  if (files.length > FILE_LIMITS.files)
    throw new Error(t('Drop {most} files at most.', { most: FILE_LIMITS.files }));
  const { importFiles } = await EDITOR.fetch();
  await importFiles(await Promise.all(files.map((file) => contentsOf(file, FILE_LIMITS.megabytes))));
}

/** Takes files dropped anywhere on the window, on any screen. */
export function DropZone(): ReactNode {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      const files = event.type === 'drop' ? [...event.dataTransfer.files] : [];
      if (files.length > 0) openDropped(files).catch(({ message }: Error) => warn(message));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div className="drop-zone" aria-hidden>
      <p className="sheet row">
        <FileDown /> {t('Drop to open')}
      </p>
    </div>
  );
}
