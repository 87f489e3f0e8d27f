import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** An empty folder that lasts until the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'tycoon-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
