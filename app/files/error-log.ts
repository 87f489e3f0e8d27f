import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import path from 'node:path';
import { inspect } from 'node:util';
import { MEGABYTE } from '../shared/file-size';
import { t } from '../shared/language';
import { ifPossible } from '../shared/refused-file';

/** Adds an error to the log in `folder`, and returns the log's path, or nothing if it cannot be written. */
export function logError(folder: string, version: string, error: unknown): string | undefined {
  const file = path.join(folder, 'errors.log');
  return ifPossible(() => {
    mkdirSync(folder, { recursive: true });
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MEGABYTE)
      renameSync(file, path.join(folder, 'errors.old.log'));
    const heading = `${new Date().toISOString()} Property Tycoon ${version} on ${process.platform}`;
    appendFileSync(file, `${heading}\n${inspect(error)}\n\n`);
    return file;
  });
}

/** What the player is told of an error that nobody foresaw. */
export function faultMessage(logFile: string | undefined, gameIsSaved: boolean): string {
  return [
    t('Something went wrong in Property Tycoon.'),
    gameIsSaved && t('Your game is saved.'),
    logFile && t('The details are in {logFile}', { logFile }),
  ]
    .filter(Boolean)
    .join(' ');
}
