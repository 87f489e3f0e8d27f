import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';

export const FIXTURE = path.resolve(__dirname, '../../app/saves/fixtures/version-1.tycoon');

/** Asks the main process as the page does. */
export async function ask(page, name, payload = undefined) {
  const reply = await page.evaluate(([one, other]) => window.tycoon.request(one, other), [name, payload]);
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

/**
 * `app.evaluate`, but run and answered from the event loop, each in a turn of its own. The debugger loses an answer
 * if garbage is collected while it is on its way.
 */
export function inMain(app, run, argument = undefined) {
  const deferred = `return new Promise(setImmediate).then(() => (${run})(electron, argument))
    .then((answer) => new Promise((resolve) => setImmediate(resolve, answer)))`;
  return app.evaluate(new Function('electron', 'argument', deferred), argument);
}

/** Ends the app's main process with no chance to tidy up. */
export async function sigkill({ app }, pid = undefined) {
  const exited = once(app.process(), 'exit');
  process.kill(pid ?? (await inMain(app, () => process.pid)), 'SIGKILL');
  await exited;
}

export async function dropFile(page, name, bytes = readFileSync(name)) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName));
      return transfer;
    },
    [path.basename(name), Buffer.from(bytes).toString('base64')],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** Stands in for the system's file dialogs, which Playwright cannot reach. */
export function chooseInDialogs(app, file) {
  return inMain(
    app,
    ({ dialog }, filePath) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    },
    file,
  );
}

/** Stands in for the system's message box, pressing these buttons in turn and noting what it said. */
export const pressInDialogs = (app, labels) =>
  inMain(
    app,
    ({ dialog }, presses) => {
      globalThis.said = [];
      dialog.showMessageBox = async (_, { message, detail, buttons }) => {
        globalThis.said.push(`${message} ${detail}`);
        return { response: buttons.indexOf(presses.shift()) };
      };
    },
    labels,
  );
export const said = (app) => inMain(app, () => globalThis.said);
export const quit = (app) => inMain(app, (electron) => void setImmediate(() => electron.app.quit()));
