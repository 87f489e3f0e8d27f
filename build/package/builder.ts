import { build, type Configuration } from 'electron-builder';
import { ROOT } from '../bundles';
import { thisSystem, type Target } from './targets';

/** Builds targets of this system, with `config` laid over electron-builder.yml, and returns the files made. */
export async function buildTargets(targets: Target[], config: Configuration): Promise<string[]> {
  const variants = targets.flatMap((target) => target.variants);
  const files = await build({ projectDir: ROOT, publish: 'never', config, [thisSystem()]: variants });
  return files.filter((file) => !file.endsWith('.blockmap'));
}
