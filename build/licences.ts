import type { Metafile } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const PREAMBLE = `Property Tycoon includes the code, fonts and icons below, each under its own licence.
The licences of Electron and Chromium come with Electron, as LICENSE.electron.txt and LICENSES.chromium.html.`;

/** The folders of the packages that put at least one byte into a bundle. */
function bundledPackages(metafiles: Metafile[]): string[] {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].sort();
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string | undefined>;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map(read);
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, but states no licence.`);
  const heading = `${name} ${version}${license ? ` (${license})` : ''}`;
  return [heading, ...(texts.length > 0 ? texts : ['The package comes with no licence text.'])].join('\n\n');
}

/** The licence of everything that the bundles hold. Paths in `metafiles` start from `root`. */
export function thirdPartyLicences(root: string, metafiles: Metafile[]): string {
  const notices = bundledPackages(metafiles).map((folder) => noticeOf(path.resolve(root, folder)));
  return `${[PREAMBLE, ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
