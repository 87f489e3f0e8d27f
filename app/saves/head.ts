// The game writes each part of a save on a line of its own, with the record last. So the rest can be read alone.

import { readSync, statSync } from 'node:fs';
import { withFile } from '../files/durable';
import { SAVE_FORMAT, SAVE_VERSION } from '../shared/save-limits';

const RECORD = '\n"record": [\n';
const ENDING = '\n]\n}\n';
/** Most heads fit the first, and that of the largest board the second. */
const SIZES = [24 * 1024, 1024 * 1024];

let buffer: Buffer | undefined;

function headText(descriptor: number, size: number): string | undefined {
  buffer ??= Buffer.allocUnsafe(Math.max(...SIZES));
  readSync(descriptor, buffer, 0, ENDING.length, size - ENDING.length);
  if (buffer.toString('latin1', 0, ENDING.length) !== ENDING) return undefined;
  for (const length of SIZES) {
    const end = buffer.subarray(0, readSync(descriptor, buffer, 0, length, 0)).indexOf(RECORD);
    if (end >= 0) return buffer.toString('utf8', 0, end);
  }
  return undefined;
}

/** The JSON of each part but the record, unchecked. Nothing if the file is not just as the game writes it, or cannot be read. */
export function headOf(file: string): Record<string, string> | undefined {
  let text: string | undefined;
  try {
    const stats = statSync(file);
    if (stats.isFile()) text = withFile(file, 'r', (descriptor) => headText(descriptor, stats.size));
  } catch {
    // Reading the whole file will say why.
  }
  if (!text?.startsWith(`{\n"format": "${SAVE_FORMAT}",\n`)) return undefined;
  const parts = text
    .split('\n')
    .slice(1)
    .map((line) => {
      const colon = line.indexOf('": ');
      return [line.slice(1, colon), line.slice(colon + 3, -1)] as const;
    });
  const head = Object.fromEntries(parts);
  return Number(head.version) <= SAVE_VERSION ? head : undefined;
}
