import { build, type CliOptions, type Configuration } from 'electron-builder';
import { name } from '../../package.json';
import { ROOT } from '../bundles';
import { thisSystem, type Target } from './targets';

/** What electron-builder is asked for: targets of this system, with `config` laid over electron-builder.yml. */
export function builderOptions(targets: Target[], config: Configuration): CliOptions {
  const system = thisSystem();
  return {
    projectDir: ROOT,
    publish: 'never',
    // The deb installs in /opt/PRODUCT, and a space there crashes the setuid sandbox. The app's own name, and so
    // its data folder, still comes from package.json.
    config: system === 'linux' ? { ...config, productName: name } : config,
    [system]: targets.flatMap((target) => target.variants),
  };
}

/** Returns the files made. */
export async function buildTargets(targets: Target[], config: Configuration): Promise<string[]> {
  const files = await build(builderOptions(targets, config));
  return files.filter((file) => !file.endsWith('.blockmap'));
}
