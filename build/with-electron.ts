// Runs a command with Electron ready: ELECTRON_BINARY names the executable, and there is a display.

import spawn from 'cross-spawn';
import { exitWith, exitWithError, prepareElectron } from '../app/cli/launcher/launch';

const [command, ...args] = process.argv.slice(2);

prepareElectron().then(
  ({ binary, env }) =>
    exitWith(spawn(command, args, { stdio: 'inherit', env: { ...env, ELECTRON_BINARY: binary } })),
  exitWithError,
);
