// The game writes each part of a save on a line of its own, with the record last. So the rest can be read alone.

import { readSync, statSync, type Stats } from 'node:fs';
import { withFile } from '../files/durable';
import { ifPossible } from '../shared/refused-file';
import { SAVE_FORMAT, SAVE_VERSION } from '../shared/save-limits';

const RECORD = '\n"record": [\n';
const ENDING = '\n]\n}\n';
/** Most heads fit the first, and that of the largest board the second. */
const SIZES = [24 * 1024, 1024 * 1024];
const SHARED_PARTS = 20;

let buffer: Buffer | undefined;
const shared: { text: string; value: unknown }[] = [];

/** Most games have the board of others, and many the set-up. They get the same object, which is then checked once. */
function sharedPart(text: string): unknown {
  const known = shared.find((part) => part.text === text);
  if (known) return known.value;
  shared.unshift({ text, value: JSON.parse(text) });
  shared.splice(SHARED_PARTS);
  return shared[0].value;
}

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

/** A save's JSON without its record, unchecked. Nothing if it is not just as the game writes it, or cannot be read. */
export function headOf(file: string, known?: Stats): Record<string, unknown> | undefined {
  return ifPossible(() => {
    const stats = known ?? statSync(file);
    const text = stats.isFile() && withFile(file, 'r', (descriptor) => headText(descriptor, stats.size));
    if (!text || !text.startsWith(`{\n"format": "${SAVE_FORMAT}",\n`)) return undefined;
    const parts = text
      .split('\n')
      .slice(1)
      .map((line) => {
        const colon = line.indexOf('": ');
        const [key, json] = [line.slice(1, colon), line.slice(colon + 3, -1)];
        return [key, key === 'board' || key === 'setup' ? sharedPart(json) : JSON.parse(json)] as const;
      });
    const head: Record<string, unknown> = Object.fromEntries(parts);
    return Number(head.version) <= SAVE_VERSION ? head : undefined;
  });
}
