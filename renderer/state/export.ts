import type { GameRef } from '../../app/shared/contract/saves';
import { t } from '../../app/shared/language';
import { warn } from './app';
import { request } from './ipc';
import { confirmDone } from './notices';

/** Tells the player how an export went, and says whether a file was written. */
export async function reportExport(exporting: Promise<string | null>): Promise<boolean> {
  try {
    const file = await exporting;
    if (file) confirmDone(t('Exported as {file}.', { file }));
    return file !== null;
  } catch (error) {
    warn((error as Error).message);
    return false;
  }
}

export function exportGame(game: GameRef): Promise<boolean> {
  return reportExport(request('saves:export', game));
}
