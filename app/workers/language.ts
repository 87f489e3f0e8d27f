// The language of the main process, and of the threads that it starts.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { config } from 'zod';
import { de, en, es, fr } from 'zod/locales';
import { ENGLISH, speak, type Catalogue } from '../shared/language';
import type { LanguageCode } from '../shared/languages';

const KEY = 'language';

/** The build puts the catalogues beside the bundle that calls this. */
export function speakLanguage(language: LanguageCode): Catalogue {
  const file = path.join(__dirname, 'languages', `${language}.json`);
  const catalogue = language === 'en' ? ENGLISH : (JSON.parse(readFileSync(file, 'utf8')) as Catalogue);
  speak(catalogue);
  // Zod words its own complaints about a file's shape.
  config({ en, es, fr, de }[language]());
  setEnvironmentData(KEY, language);
  return catalogue;
}

/** For a thread whose results have words in them. */
export function speakAsParent(): void {
  speakLanguage((getEnvironmentData(KEY) as LanguageCode | undefined) ?? 'en');
}
