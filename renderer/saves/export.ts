import type { GameRef } from '../../app/saves/contract';
import { warn } from '../state/app';
import { request } from '../state/ipc';
import { confirmDone } from './notices';

/** Asks where, and says whether the game was written there. */
export async function exportGame(game: GameRef): Promise<boolean> {
  try {
    const file = await request('saves:export', game);
    if (file) confirmDone(`Exported as ${file}`);
    return file !== null;
  } catch (error) {
    warn((error as Error).message);
    return false;
  }
}
