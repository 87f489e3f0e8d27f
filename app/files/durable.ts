import {
  close,
  closeSync,
  existsSync,
  fsync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { ifPossible } from '../shared/refused-file';

/** For what the player asked for and is waiting on. Windows calls a window hung after five seconds. */
export const LONG_WAIT_MS = 4000;
/** For what happens behind the game, and will be tried again anyway. */
export const BRIEF_WAIT_MS = 60;
const PAUSE_MS = 20;

/** Windows reports a file that another program has open in the same words as one that is forbidden. */
function mayBeHeld(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'EBUSY' || (process.platform === 'win32' && (code === 'EPERM' || code === 'EACCES'));
}

/**
 * Repeats a file operation while a virus scanner or a sync client may be holding the file, then throws its
 * last error. The thread stands still meanwhile.
 */
export function retryWhileHeld<Result>(operation: () => Result, waitMs = LONG_WAIT_MS): Result {
  for (let waited = 0; ; waited += PAUSE_MS) {
    try {
      return operation();
    } catch (error) {
      if (waited >= waitMs || !mayBeHeld(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

export function withFile<Result>(file: string, flags: string, use: (descriptor: number) => Result): Result {
  const descriptor = openSync(file, flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Looks first, because Windows refuses to make the root of a drive even though it is there. */
function makeFolder(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) mkdirSync(folder, { recursive: true });
}

const flushing = new Set<string>();

/** Flushes a file or a folder off this thread, unless that is under way. Nothing may count on it until `onFlushed`. */
export function flushBehind(file: string, flags: string, onFlushed?: () => void): void {
  // If it cannot be opened, the next write tries again.
  const descriptor = flushing.has(file) ? undefined : ifPossible(() => openSync(file, flags));
  if (descriptor === undefined) return;
  flushing.add(file);
  fsync(descriptor, (error) => {
    flushing.delete(file);
    close(descriptor, () => {});
    if (!error) onFlushed?.();
  });
}

export function partFileOf(file: string): string {
  return `${file}.part`;
}

/**
 * Replaces a file whole or not at all, flushed to the disk, and moves what it replaces to `lastCopy`.
 * With a `lastCopy` the renames are not waited for, so it must be read as `GuardedFile` does.
 * Not left to a library: `atomically` takes the short write of a nearly full disk for a success.
 */
export function writeDurably(
  file: string,
  content: string | Uint8Array,
  { lastCopy, waitMs }: { lastCopy?: string; waitMs?: number } = {},
): void {
  const part = partFileOf(file);
  let isWritten = false;
  makeFolder(path.dirname(file));
  try {
    retryWhileHeld(() => {
      // Written once only, since each new file sets a scanner off again.
      if (!isWritten) {
        withFile(part, 'w', (descriptor) => {
          writeFileSync(descriptor, content);
          fsyncSync(descriptor);
        });
        isWritten = true;
      }
      if (lastCopy && existsSync(file)) renameSync(file, lastCopy);
      renameSync(part, file);
    }, waitMs);
  } catch (error) {
    // Where the file has been moved aside, the part shows a reader that it was not lost.
    const isMovedAside = lastCopy !== undefined && !existsSync(file) && existsSync(lastCopy);
    if (!isMovedAside) ifPossible(() => rmSync(part, { force: true }));
    throw error;
  }
  if (lastCopy) flushBehind(path.dirname(file), 'r');
  // Windows and some network drives cannot flush a folder.
  else ifPossible(() => withFile(path.dirname(file), 'r', fsyncSync));
}
