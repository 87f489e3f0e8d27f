import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

// Names the autosave that was last on the table. It is only a hint: without it, the latest date decides.

const NAME = 'last-played.txt';

export function readLastPlayed(folder: string): string | null {
  try {
    return readFileSync(path.join(folder, NAME), 'utf8');
  } catch {
    return null;
  }
}

export function writeLastPlayed(folder: string, id: string): void {
  try {
    writeFileSync(path.join(folder, NAME), id);
  } catch {
    // The autosave that follows will report why.
  }
}
