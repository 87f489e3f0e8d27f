import { app } from 'electron';
import { accessSync, constants, readlinkSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { ifPossible } from '../../shared/refused-file';
import { namesASave } from '../../shared/save-limits';

/** Whether this is the only running copy, has handed its launch to another, or could not make its lock. */
type Claim = 'only' | 'second' | 'failed';

/** Electron answers "no" both when another copy has the lock and when it could not be made. The lock tells which. */
function whyRefused(folder: string): Claim {
  // Where nothing can be written, there is nothing to guard.
  if (!ifPossible(() => (accessSync(folder, constants.W_OK), true))) return 'only';
  if (process.platform === 'win32')
    return ifPossible(() => statSync(path.join(folder, 'lockfile')).isFile()) ? 'second' : 'failed';
  const lock = path.join(folder, 'SingletonLock');
  const holder = ifPossible(() => readlinkSync(lock));
  if (holder && !holder.endsWith(`-${process.pid}`)) return 'second';
  // Half made, it would have the next launch wait on this one.
  if (holder) ifPossible(() => rmSync(lock));
  return 'failed';
}

/** The portable exe starts the game in a temporary folder, and tells it only where the exe itself is. */
function fromLaunchFolder(file: string): string {
  return path.resolve(process.env.PORTABLE_EXECUTABLE_DIR ?? '', file);
}

/** A Linux desktop may name a file by its address. One that is no file's is left to be refused by name. */
function fileOf(argument: string): string {
  return /^file:\//i.test(argument)
    ? (ifPossible(() => fileURLToPath(argument)) ?? argument)
    : fromLaunchFolder(argument);
}

/**
 * Claims to be the only running copy. If it is, `onLaunch` hears of the save that this launch asks for, and of each
 * later launch, with its save if any. Must be called before the app is ready.
 */
export function claimLaunches(onLaunch: (save: string | null) => void): Claim {
  const named = process.argv.slice(1).findLast(namesASave);
  const save = named ? fileOf(named) : null;
  // Electron would put a relative one in that temporary folder, which is deleted when the game ends.
  const dataFolder = app.commandLine.getSwitchValue('user-data-dir');
  if (dataFolder) app.setPath('userData', fromLaunchFolder(dataFolder));
  // Electron drops a launch whose data has a space among letters beyond Latin-1, so the name travels as base64.
  const handed = { save: save && Buffer.from(save).toString('base64') };
  const claim = app.requestSingleInstanceLock(handed) ? 'only' : whyRefused(app.getPath('userData'));
  if (claim !== 'only') return claim;
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const asked = (data as { save?: unknown } | null)?.save;
    onLaunch(typeof asked === 'string' ? Buffer.from(asked, 'base64').toString() : null);
  });
  app.on('open-file', (event, file) => {
    event.preventDefault();
    onLaunch(file);
  });
  if (save) onLaunch(save);
  return claim;
}
