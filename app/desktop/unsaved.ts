import { app, dialog, type BrowserWindow, type Event } from 'electron';
import type { Keepable } from '../files/keeper';
import type { Trouble } from '../shared/contract/saves';
import { t } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';
import { exportAs, type Services } from './ipc/save-handlers';

const WORDS: Record<Trouble['kind'], (count: number, cause: string) => { message: string; advice: string }> =
  {
    game: (games, cause) => ({
      message: t('{games, plural, one {Your game is} other {# games are}} not saved: {cause}.', {
        games,
        cause,
      }),
      advice: t(
        'If you quit now, all that has been played since saving stopped is lost. {games, plural, one {Export it} other {Export them}} to another disk, or cancel and put the fault right.',
        { games },
      ),
    }),
    board: (_, cause) => ({
      message: t('Your changes to the board are not kept: {cause}.', { cause }),
      advice: t(
        'If you quit now, they are lost. A board with no problems can be exported to another disk. Or cancel, and put the fault right.',
      ),
    }),
    players: (_, cause) => ({
      message: t('Your players’ progress is not saved: {cause}.', { cause }),
      advice: t(
        'If you quit now, all that they have earned since saving stopped is lost. Export it to another disk, or cancel and put the fault right.',
      ),
    }),
  };

/** Asks until all that could not be written has been written after all, exported or given up. False if the player stays. */
async function mayQuit(window: BrowserWindow, { keeper, dialogs }: Services): Promise<boolean> {
  const settled = new Set<Keepable>();
  let failure = '';
  for (;;) {
    const waiting = keeper.unwritten.filter(({ thing }) => !settled.has(thing));
    if (waiting.length === 0) return true;
    const [{ thing, cause }] = waiting;
    const alike = waiting.filter((other) => other.thing.kind === thing.kind);
    const { message, advice } = WORDS[thing.kind](alike.length, cause);
    const rescue = thing.rescue();
    const buttons = [...(rescue ? [t('Export…')] : []), t('Quit anyway'), t('Cancel')];
    const [quit, cancel] = [buttons.length - 2, buttons.length - 1];
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message,
      detail: failure + advice,
      buttons,
      defaultId: rescue ? 0 : cancel,
      cancelId: cancel,
      noLink: true,
    });
    failure = '';
    if (response === quit) for (const other of alike) settled.add(other.thing);
    else if (response !== 0 || !rescue) return false;
    else {
      try {
        if (await exportAs(dialogs, thing.kind, rescue)) settled.add(thing);
      } catch (error) {
        if (!(error instanceof RefusedFile)) throw error;
        failure = `${error.message}.\n\n`;
      }
    }
  }
}

/** Quitting closes the window too, so this one guard covers both. */
export function askBeforeLosingWork(window: BrowserWindow, services: Services, keepNow: () => void): void {
  let state: 'open' | 'asking' | 'settled' = 'open';
  const ask = async (): Promise<void> => {
    state = 'asking';
    window.show();
    services.host.current?.send({ type: 'PAUSE' });
    try {
      if (await mayQuit(window, services)) state = 'settled';
    } finally {
      if (state === 'settled') app.quit();
      else state = 'open';
    }
  };
  window.on('close', (event: Event) => {
    if (state === 'settled' || event.defaultPrevented) return;
    keepNow();
    if (state === 'open' && services.keeper.unwritten.length === 0) return;
    event.preventDefault();
    if (state === 'open') ask().catch(services.onFault);
  });
}
