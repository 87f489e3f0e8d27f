// Draws every system's icon from the artwork, into build/resources.

import { Resvg } from '@resvg/resvg-js';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BICUBIC, createICNS, createICO } from 'png2icons';
import { ROOT } from './bundles';

const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const ALL_COLOURS = 0;

const artwork = readFileSync(path.join(ROOT, 'assets/art/icon.svg'), 'utf8');
// The artwork has the wide margin that macOS asks for. Elsewhere an icon fills its square.
const cropped = artwork.replace(/viewBox="[^"]*"/, 'viewBox="84 84 856 856"');

function draw(svg: string, size: number): Buffer {
  return new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng();
}

function save(name: string, bytes: Buffer | null): void {
  if (!bytes) throw new Error(`${name} could not be drawn.`);
  const file = path.join(ROOT, 'build/resources', name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, bytes);
}

for (const size of LINUX_SIZES) save(`icons/${size}x${size}.png`, draw(cropped, size));
save('icon.icns', createICNS(draw(artwork, 1024), BICUBIC, ALL_COLOURS));
save('icon.ico', createICO(draw(cropped, 1024), BICUBIC, ALL_COLOURS, false, true));
