import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { saveText } from '../../../app/saves/format';
import { saveOf } from '../../support/saves';
import { sessionOf } from '../../support/test-game';

/** Puts a position on the real table, by opening it as a saved game. Returns once the new table is drawn. */
export async function sitAt(
  { app, page, folder },
  { elapsedMs = 0, deadline = null, session = undefined, ...options },
) {
  const file = path.join(folder, `${randomUUID()}.tycoon`);
  writeFileSync(file, saveText(saveOf({ ...(session ?? sessionOf(options)), deadline, elapsedMs })));
  await page.evaluate(() => document.querySelector('.board')?.setAttribute('data-old', ''));
  // Deferred, since the inspector loses its reply if the heap is collected during the call.
  await app.evaluate(
    ({ app }, save) => void setImmediate(() => app.emit('open-file', { preventDefault() {} }, save)),
    file,
  );
  await page.locator('.board:not([data-old]) .heading').waitFor();
}
