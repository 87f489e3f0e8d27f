import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { readBytes, UnreadableFile } from '../files/read';
import { t } from '../shared/language';

// Names the autosave that was last on the table. It is only a hint: without it, the latest date decides.

const NAME = 'last-played.txt';

export function readLastPlayed(folder: string, warn: (message: string) => void): string | null {
  try {
    return readBytes(path.join(folder, NAME), 1).toString();
  } catch (error) {
    if (error instanceof UnreadableFile)
      warn(
        t('{name} cannot be read ({cause}), so Continue offers the game with the latest date.', {
          name: NAME,
          cause: error.problems[0],
        }),
      );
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
