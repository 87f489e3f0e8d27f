import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { thirdPartyLicences } from '../../build/licences';
import { scratchFolder } from '../support/scratch';

const root = scratchFolder();

function addPackage(folder, manifest, files = {}) {
  mkdirSync(path.join(root, folder), { recursive: true });
  for (const [name, text] of Object.entries({ ...files, 'package.json': JSON.stringify(manifest) })) {
    writeFileSync(path.join(root, folder, name), text);
  }
}

function licencesOf(bytesByFile) {
  const inputs = Object.entries(bytesByFile).map(([file, bytesInOutput]) => [file, { bytesInOutput }]);
  return thirdPartyLicences(root, [{ outputs: { 'dist/main.js': { inputs: Object.fromEntries(inputs) } } }]);
}

test('each bundled package is listed once with its texts, and one that was shaken out is not', () => {
  addPackage(
    'node_modules/@type/face',
    { name: '@type/face', version: '1.0.0', license: 'OFL-1.1' },
    { LICENSE: 'Font terms' },
  );
  addPackage(
    'node_modules/outer/node_modules/inner',
    { name: 'inner', version: '2.0.0' },
    { 'licence.md': 'Code terms', NOTICE: 'Thanks' },
  );
  const text = licencesOf({
    'app/main.ts': 9,
    'node_modules/@type/face/files/a.woff2': 9,
    'node_modules/@type/face/files/b.woff2': 9,
    'node_modules/outer/index.js': 0,
    'node_modules/outer/node_modules/inner/index.js': 9,
  });
  const [, face, inner, ...others] = text.split(/\n+=+\n/);
  expect([face, others]).toEqual(['@type/face 1.0.0 (OFL-1.1)\n\nFont terms', []]);
  expect(inner.trim().split('\n\n').sort()).toEqual(['Code terms', 'Thanks', 'inner 2.0.0']);
});

test('a package that states no licence stops the build', () => {
  addPackage('node_modules/bare', { name: 'bare', version: '1.0.0' });
  expect(() => licencesOf({ 'node_modules/bare/index.js': 9 })).toThrow(
    'bare is bundled, but states no licence',
  );
});
