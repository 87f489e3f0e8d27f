import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { electronBinary } from './binary';
import { ensureLibraries, isRoot, sandboxAdvice, startVirtualDisplay } from './system';

interface ElectronRuntime {
  binary: string;
  env: NodeJS.ProcessEnv;
}

/** Finds or fetches Electron, with the libraries and the display that it needs. */
export async function prepareElectron(): Promise<ElectronRuntime> {
  const binary = electronBinary();
  const env = { ...process.env };
  // Editors built on Electron leave this set in their terminals.
  delete env.ELECTRON_RUN_AS_NODE;
  if (process.platform === 'linux') {
    ensureLibraries(binary);
    const advice = sandboxAdvice(binary);
    if (advice) console.error(advice);
    if (!env.DISPLAY && !env.WAYLAND_DISPLAY) {
      env.DISPLAY = await startVirtualDisplay();
      console.error(`There is no display, so windows open on a virtual one (${env.DISPLAY}).`);
    }
  }
  return { binary, env };
}

/** Chromium will not start its sandbox as root. Everyone else keeps it. */
export function sandboxSwitches(): string[] {
  return isRoot() ? ['--no-sandbox'] : [];
}

export function spawnElectron(
  { binary, env }: ElectronRuntime,
  args: string[],
  stdio: StdioOptions = 'inherit',
): ChildProcess {
  return spawn(binary, [...args, ...sandboxSwitches()], { env, stdio });
}

export function exitWithError(error: Error): never {
  console.error(error.message);
  process.exit(1);
}

/** Passes signals on to a child, and ends this process when it ends. */
export function exitWith(child: ChildProcess): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
  child.on('error', exitWithError);
}
