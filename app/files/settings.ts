import path from 'node:path';
import { t } from '../shared/language';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../shared/settings';
import { BRIEF_WAIT_MS, writeDurably } from './durable';
import { readJson } from './json';
import { systemCause, UnreadableFile } from './read';

const MAX_MEGABYTES = 1;

/** Each stored value that is sound, and the default for any that is damaged or missing. */
function readSettings(file: string): Settings {
  let stored: Record<string, unknown>;
  try {
    stored = { ...(readJson(file, MAX_MEGABYTES) as object) };
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    return DEFAULT_SETTINGS;
  }
  const sound = Object.entries(settingsSchema.shape).flatMap(([key, schema]) =>
    schema.safeParse(stored[key]).success ? [[key, stored[key]] as const] : [],
  );
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(sound) };
}

export class SettingsStore {
  current = DEFAULT_SETTINGS;
  onChange?: () => void;
  /** What has been changed while the file has yet to be read, and null once it has been. */
  private unmerged: Partial<Settings> | null = {};
  private readonly file: string;

  constructor(
    folder: string,
    private readonly warn: (message: string) => void,
  ) {
    this.file = path.join(folder, 'settings.json');
    this.load();
  }

  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    this.unmerged &&= { ...this.unmerged, ...changes };
    this.load();
    this.onChange?.();
    if (this.unmerged) return;
    try {
      const text = JSON.stringify({ version: 1, ...this.current }, null, 2);
      writeDurably(this.file, text, { waitMs: BRIEF_WAIT_MS });
    } catch (error) {
      this.warn(t('Your settings could not be saved: {cause}.', { cause: systemCause(error) }));
    }
  }

  private load(): void {
    if (!this.unmerged) return;
    try {
      this.current = { ...readSettings(this.file), ...this.unmerged };
      this.unmerged = null;
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      this.warn(
        t(
          'Your settings could not be read: {cause}. The file is untouched, and changes are not saved until it can be read.',
          { cause: error.problems[0] },
        ),
      );
    }
  }
}
