// The main process's second bundle, which is read while the page starts.

import { app, dialog, type BrowserWindow } from 'electron';
import { tmpdir } from 'node:os';
import { t } from '../shared/language';
import { languageFor } from '../shared/languages';
import { speakLanguage } from '../workers/language';
import type { Server } from './services';
import { Shell } from './shell';

export interface Backstage {
  answer: Server['answer'];
  /** Loads the game, its saves and its boards, if that is yet to be done. */
  services: () => Promise<Server>;
}

export function openBackstage(window: BrowserWindow, onLoaded: () => void): Backstage {
  const shell = new Shell(window);
  let loading: Promise<Server> | undefined;
  const services = (): Promise<Server> =>
    (loading ??= import('./services')
      .then(({ startServices }) => startServices(window, shell))
      .finally(onLoaded));
  return {
    services,
    async answer(name, payload) {
      if (loading || name !== 'app:hello') return (await services()).answer(name, payload);
      // The rest loads while the page draws the title.
      setImmediate(() => void services());
      return { value: shell.hello(null) };
    },
  };
}

/** Without the lock, a second copy could write over this one's games. So it does not start, and says why. */
export function explainFailedLock(): void {
  speakLanguage(languageFor(app.getPreferredSystemLanguages()));
  const cause = t(
    'It must make a small file in each of these folders, and one of them is full, missing or locked. Free some space, and start it again.',
  );
  const detail = [cause, '', tmpdir(), app.getPath('userData')].join('\n');
  const title = t('Property Tycoon cannot start');
  console.error(`${title}. ${detail}`);
  dialog.showErrorBox(title, detail);
  app.exit(1);
}
