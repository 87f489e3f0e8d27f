import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';

const RENAME_TRIES = 5;
const RENAME_PAUSE_MS = 20;

export function withFile<Result>(file: string, flags: string, use: (descriptor: number) => Result): Result {
  const descriptor = openSync(file, flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** On Windows a virus scanner may hold a new file for a moment. */
function rename(from: string, to: string, tries = process.platform === 'win32' ? RENAME_TRIES : 1): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (tries === 1) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    rename(from, to, tries - 1);
  }
}

function flushFolder(folder: string): void {
  try {
    withFile(folder, 'r', fsyncSync);
  } catch {
    // Windows and some network drives cannot flush a folder.
  }
}

export function partFileOf(file: string): string {
  return `${file}.part`;
}

/**
 * Replaces a file whole or not at all, flushed to the disk, and moves what it replaces to `lastCopy`.
 * Not left to a library: `atomically` takes the short write of a nearly full disk for a success.
 */
export function writeDurably(file: string, content: string | Uint8Array, lastCopy?: string): void {
  const part = partFileOf(file);
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    withFile(part, 'w', (descriptor) => {
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    });
    if (lastCopy && existsSync(file)) rename(file, lastCopy);
    rename(part, file);
  } catch (error) {
    if (existsSync(part)) rmSync(part, { force: true });
    throw error;
  }
  flushFolder(path.dirname(file));
}
