import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../bundles';

export const SYSTEM_NAMES = { win: 'Windows', mac: 'macOS', linux: 'Linux' };
export type System = keyof typeof SYSTEM_NAMES;

export interface Target {
  system: System;
  name: string;
  /** As electron-builder is asked for it: `dmg:arm64`, one for each processor. */
  variants: string[];
}

export function thisSystem(): System {
  if (process.platform === 'win32') return 'win';
  return process.platform === 'darwin' ? 'mac' : 'linux';
}

/** Every target of electron-builder.yml. */
export function configuredTargets(): Target[] {
  const config = load(readFileSync(path.join(ROOT, 'electron-builder.yml'), 'utf8')) as Record<
    System,
    { target: { target: string; arch: string[] }[] }
  >;
  return (Object.keys(SYSTEM_NAMES) as System[]).flatMap((system) =>
    config[system].target.map(({ target: name, arch }) => ({
      system,
      name,
      variants: arch.map((processor) => `${name}:${processor}`),
    })),
  );
}
