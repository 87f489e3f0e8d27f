// The catalogues are gettext's PO files. The game loads them as JSON.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import PO from 'pofile';
import { messageKey, type Catalogue } from '../../app/shared/language';
import { ROOT } from '../bundles';

const CATALOGUES = path.join(ROOT, 'assets/languages');

export function fileOf(language: string): string {
  return path.join(CATALOGUES, `${language}.po`);
}

export function readCatalogue(language: string): Catalogue {
  const { items } = PO.parse(readFileSync(fileOf(language), 'utf8'));
  const translated = items.filter(({ msgstr, obsolete, flags }) => msgstr[0] && !obsolete && !flags.fuzzy);
  const entries = translated.map(({ msgid, msgctxt, msgstr }) => [messageKey(msgid, msgctxt), msgstr[0]]);
  return { locale: language, messages: Object.fromEntries(entries) as Catalogue['messages'] };
}

export function compileCatalogues(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(CATALOGUES).filter((name) => name.endsWith('.po'))) {
    const language = path.basename(file, '.po');
    writeFileSync(path.join(folder, `${language}.json`), JSON.stringify(readCatalogue(language)));
  }
}
