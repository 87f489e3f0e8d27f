import { readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { checkSize, MEGABYTE } from '../shared/file-size';
import { phrase, t, type Phrase } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';
import { BRIEF_WAIT_MS, retryWhileHeld, withFile } from './durable';

const SYSTEM_CAUSES: Record<string, Phrase | undefined> = {
  ENOENT: phrase('there is no such file'),
  EACCES: phrase('permission is denied'),
  EPERM: phrase('permission is denied'),
  EROFS: phrase('the folder is read-only'),
  ENOSPC: phrase('the disk is full'),
  EDQUOT: phrase('the disk quota is used up'),
  ENOTDIR: phrase('a file is in the way of its folder'),
  EEXIST: phrase('a file is in the way of its folder'),
  EISDIR: phrase('a folder is in the way'),
  EIO: phrase('the disk reports a fault'),
  EMFILE: phrase('too many files are open'),
  EBUSY: phrase('another program is using the file'),
};

/** A failed file operation in plain words. */
export function systemCause(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return SYSTEM_CAUSES[code ?? '']?.() ?? message;
}

/** What the system would not hand over. It may well be sound, so it is never taken for empty or damaged. */
export class UnreadableFile extends RefusedFile {}

class MissingFile extends RefusedFile {}

function asRefusedFile(file: string, error: unknown): RefusedFile {
  if (error instanceof RefusedFile) return error;
  const { code } = error as NodeJS.ErrnoException;
  const Refusal = code === 'ENOENT' || code === 'ENOTDIR' ? MissingFile : UnreadableFile;
  return new Refusal(file, [systemCause(error)]);
}

/** A pipe has no size to look at first, and may never end, so it is weighed as it comes. */
function readPipe(file: string, maxMegabytes: number): Buffer {
  return withFile(file, 'r', (descriptor) => {
    const buffer = Buffer.allocUnsafe(maxMegabytes * MEGABYTE + 1);
    let size = 0;
    for (;;) {
      const count = readSync(descriptor, buffer, size, buffer.length - size, null);
      if (count === 0) return Buffer.from(buffer.subarray(0, size));
      size += count;
      checkSize(file, size, maxMegabytes);
    }
  });
}

/** Reads a user's file, refusing one that is too large before any of it is loaded. */
export function readBytes(file: string, maxMegabytes: number, waitMs = BRIEF_WAIT_MS): Buffer {
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new Error(t('this is a folder, not a file'));
    if (stats.isFIFO()) return readPipe(file, maxMegabytes);
    // A device has no size, and may never end.
    if (!stats.isFile()) throw new Error(t('this is not an ordinary file'));
    checkSize(file, stats.size, maxMegabytes);
    return retryWhileHeld(() => readFileSync(file), waitMs);
  } catch (error) {
    throw asRefusedFile(file, error);
  }
}

/** What a folder holds, which is nothing if it has not been made yet. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    const refusal = asRefusedFile(folder, error);
    if (refusal instanceof MissingFile) return [];
    throw refusal;
  }
}
