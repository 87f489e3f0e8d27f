import { readFileSync, statSync } from 'node:fs';
import { RefusedFile } from '../shared/refused-file';
import { checkSize } from '../shared/file-size';

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the folder is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  ENOTDIR: 'a file is in the way of its folder',
  EEXIST: 'a file is in the way of its folder',
  EISDIR: 'a folder is in the way',
  EIO: 'the disk reports a fault',
  EBUSY: 'another program is using the file',
};

/** A failed file operation in plain words. */
export function systemCause(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return SYSTEM_CAUSES[code ?? ''] ?? message;
}

/** Reads a user's file, refusing one that is too large before any of it is loaded. */
export function readBytes(file: string, maxMegabytes: number): Buffer {
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new Error('this is a folder, not a file');
    // A device has no size, and may never end.
    if (!stats.isFile() && !stats.isFIFO()) throw new Error('this is not an ordinary file');
    checkSize(file, stats.size, maxMegabytes);
    return readFileSync(file);
  } catch (error) {
    throw error instanceof RefusedFile ? error : new RefusedFile(file, [systemCause(error)]);
  }
}
