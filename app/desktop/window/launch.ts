import { app } from 'electron';
import { accessSync, constants } from 'node:fs';
import path from 'node:path';
import { namesASave } from '../../shared/save-limits';

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The portable exe starts the game in a temporary folder, and tells it only where the exe itself is. */
function fromLaunchFolder(file: string): string {
  return path.resolve(process.env.PORTABLE_EXECUTABLE_DIR ?? '', file);
}

/**
 * Claims to be the only running copy, and says whether it is. `onLaunch` hears of this launch and of each
 * later one, with the save that it asks for, if any. Must be called before the app is ready.
 */
export function claimLaunches(onLaunch: (save: string | null) => void): boolean {
  const named = process.argv.slice(1).findLast(namesASave);
  const save = named ? fromLaunchFolder(named) : null;
  // Electron would put a relative one in that temporary folder, which is deleted when the game ends.
  const dataFolder = app.commandLine.getSwitchValue('user-data-dir');
  if (dataFolder) app.setPath('userData', fromLaunchFolder(dataFolder));
  // The lock is a file in the data folder. Where none can be made, there is nothing to guard.
  if (!app.requestSingleInstanceLock({ save }) && isWritable(app.getPath('userData'))) return false;
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const asked = (data as { save?: unknown } | null)?.save;
    onLaunch(typeof asked === 'string' ? asked : null);
  });
  app.on('open-file', (event, file) => {
    event.preventDefault();
    onLaunch(file);
  });
  if (save) onLaunch(save);
  return true;
}
