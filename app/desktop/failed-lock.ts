import { app, dialog } from 'electron';
import { tmpdir } from 'node:os';
import { t } from '../shared/language';
import { languageFor } from '../shared/languages';
import { speakLanguage } from '../workers/language';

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
