// The main process's second bundle, which is read while the page starts. See docs/performance.md.

import type { BrowserWindow } from 'electron';
import type { Services } from './services';
import { Shell } from './shell';

export { explainFailedLock } from './failed-lock';

export interface Backstage {
  answer: Services['answer'];
  /** Loads the game, its saves and its boards, if that is yet to be done. */
  services: () => Promise<Services>;
}

export function openBackstage(window: BrowserWindow, onLoaded: () => void): Backstage {
  const shell = new Shell(window);
  let loading: Promise<Services> | undefined;
  const services = (): Promise<Services> =>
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
