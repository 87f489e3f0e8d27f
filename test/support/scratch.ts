import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** An empty folder that lasts until the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'tycoon-'));
  // Node keeps the `fs` functions that it finds at its first delete, so that must not fall while they are mocked.
  rmSync(path.join(folder, 'nothing'), { recursive: true, force: true });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
