import { app, dialog, type BrowserWindow, type Event } from 'electron';
import type { Keeper, Unwritten } from '../files/keeper';
import type { Trouble } from '../shared/contract/saves';
import { t } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';
import type { SaveServices } from './ipc/save-handlers';
import { chooseTarget } from './window/file-dialogs';

interface Words {
  message: string;
  advice: string;
  /** The title of the dialog that exports it, and the name of its kind of file. */
  target: [string, string];
}

const WORDS: Record<Trouble['kind'], (count: number, cause: string) => Words> = {
  game: (games, cause) => ({
    message: t('{games, plural, one {Your game is} other {# games are}} not saved: {cause}.', {
      games,
      cause,
    }),
    advice: t(
      'If you quit now, all that has been played since saving stopped is lost. {games, plural, one {Export it} other {Export them}} to another disk, or cancel and put the fault right.',
      { games },
    ),
    target: [t('Export the game'), t('Property Tycoon saves')],
  }),
  board: (_, cause) => ({
    message: t('Your changes to the board are not kept: {cause}.', { cause }),
    advice: t(
      'If you quit now, they are lost. A board with no problems can be exported to another disk. Or cancel, and put the fault right.',
    ),
    target: [t('Export the board'), t('Property Tycoon board')],
  }),
  players: (_, cause) => ({
    message: t('Your players’ progress is not saved: {cause}.', { cause }),
    advice: t(
      'If you quit now, all that they have earned since saving stopped is lost. Export it to another disk, or cancel and put the fault right.',
    ),
    target: [t('Export the players'), t('Property Tycoon players')],
  }),
};

/** Asks until all that could not be written has been written after all, exported or given up. False if the player stays. */
async function mayQuit(window: BrowserWindow, keeper: Keeper): Promise<boolean> {
  const settled = new Set<Unwritten['thing']>();
  let failure = '';
  for (;;) {
    const waiting = keeper.unwritten.filter(({ thing }) => !settled.has(thing));
    if (waiting.length === 0) return true;
    const [{ thing, cause }] = waiting;
    const alike = waiting.filter((other) => other.thing.kind === thing.kind);
    const { message, advice, target } = WORDS[thing.kind](alike.length, cause);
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
        const file = await chooseTarget(window, ...target, rescue.fileName);
        if (!file) continue;
        rescue.writeTo(file);
        settled.add(thing);
      } catch (error) {
        if (!(error instanceof RefusedFile)) throw error;
        failure = `${error.message}.\n\n`;
      }
    }
  }
}

/** Quitting closes the window too, so this one guard covers both. */
export function askBeforeLosingWork(
  window: BrowserWindow,
  services: SaveServices,
  keeper: Keeper,
  keepNow: () => void,
): void {
  let state: 'open' | 'asking' | 'settled' = 'open';
  const ask = async (): Promise<void> => {
    state = 'asking';
    window.show();
    services.host.current?.send({ type: 'PAUSE' });
    try {
      if (await mayQuit(window, keeper)) state = 'settled';
    } finally {
      if (state === 'settled') app.quit();
      else state = 'open';
    }
  };
  window.on('close', (event: Event) => {
    if (state === 'settled' || event.defaultPrevented) return;
    keepNow();
    if (state === 'open' && keeper.unwritten.length === 0) return;
    event.preventDefault();
    if (state === 'open') ask().catch(services.onFault);
  });
}
