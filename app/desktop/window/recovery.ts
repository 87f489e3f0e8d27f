import { app, dialog, type BrowserWindow, type WebContents } from 'electron';
import { t } from '../../shared/language';

/** This many crashes this close together will not be cured by loading the page once more. */
const HOPELESS = { crashes: 5, withinMs: 10_000 };
/** How much longer a page that has stopped answering is given. One that was only asleep answers at once. */
const FROZEN_GRACE_MS = 5000;

/** Ends a page that has frozen, so that it comes back as one that has crashed does. */
function endIfFrozen(page: WebContents): void {
  let grace: NodeJS.Timeout | undefined;
  const spare = (): void => clearTimeout(grace);
  page.on('unresponsive', () => {
    spare();
    grace = setTimeout(() => page.forcefullyCrashRenderer(), FROZEN_GRACE_MS);
  });
  page.on('responsive', spare).on('render-process-gone', spare).on('destroyed', spare);
}

/** The game lives in the main process, so a page that has crashed needs only to be loaded again. */
export function reviveOnCrash(
  window: BrowserWindow,
  onFault: (error: Error) => void,
  isSaved: () => boolean,
): void {
  endIfFrozen(window.webContents);
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (window.isDestroyed() || reason === 'clean-exit') return;
    onFault(new Error(`The window's process ended: ${reason} (${exitCode}).`));
    const now = performance.now();
    crashes = [...crashes.filter((time) => now - time < HOPELESS.withinMs), now];
    // Loading from within this event can bring Electron itself down.
    if (crashes.length < HOPELESS.crashes)
      return void setImmediate(() => window.isDestroyed() || window.reload());
    dialog.showErrorBox(
      t('Property Tycoon cannot draw its window'),
      isSaved()
        ? t('Your game is saved. Start Property Tycoon again, and choose Continue.')
        : t('Your latest moves could not be saved. Start Property Tycoon again.'),
    );
    app.quit();
  });
}
