import path from 'node:path';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../shared/settings';
import { BRIEF_WAIT_MS, writeDurably } from './durable';
import { readJson } from './json';
import { systemCause } from './read';

const MAX_MEGABYTES = 1;

/** Each stored value that is sound, and the default for any that is damaged or missing. */
function readSettings(file: string): Settings {
  let stored: Record<string, unknown>;
  try {
    stored = { ...(readJson(file, MAX_MEGABYTES) as object) };
  } catch {
    return DEFAULT_SETTINGS;
  }
  const sound = Object.entries(settingsSchema.shape).flatMap(([key, schema]) =>
    schema.safeParse(stored[key]).success ? [[key, stored[key]] as const] : [],
  );
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(sound) };
}

export class SettingsStore {
  current: Settings;
  private readonly file: string;
  private readonly listeners: ((settings: Settings) => void)[] = [];

  constructor(
    folder: string,
    private readonly warn: (message: string) => void,
  ) {
    this.file = path.join(folder, 'settings.json');
    this.current = readSettings(this.file);
  }

  onChange(listener: (settings: Settings) => void): void {
    this.listeners.push(listener);
  }

  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    for (const listener of this.listeners) listener(this.current);
    try {
      const text = JSON.stringify({ version: 1, ...this.current }, null, 2);
      writeDurably(this.file, text, { waitMs: BRIEF_WAIT_MS });
    } catch (error) {
      this.warn(`Your settings could not be saved: ${systemCause(error)}.`);
    }
  }
}
