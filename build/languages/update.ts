// Brings each catalogue into step with the source: new messages come in untranslated, and unused ones go.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import PO from 'pofile';
import { messageKey } from '../../app/shared/language';
import { LANGUAGE_CODES } from '../../app/shared/languages';
import { fileOf, readCatalogue } from './catalogues';
import { catalogueFaults } from './check';
import { allMessages } from './extract';

const MAX_LISTED = 20;

const messages = allMessages();
const named = process.argv.slice(2);

for (const language of named.length > 0 ? named : LANGUAGE_CODES.filter((code) => code !== 'en')) {
  const file = fileOf(language);
  const po = existsSync(file) ? PO.parse(readFileSync(file, 'utf8')) : new PO();
  const known = new Map(po.items.map((item) => [messageKey(item.msgid, item.msgctxt), item]));
  po.headers = {
    'Project-Id-Version': 'Property Tycoon',
    Language: language,
    'Content-Type': 'text/plain; charset=UTF-8',
  };
  po.items = [...messages].map(([key, { english, context, files }]) =>
    Object.assign(known.get(key) ?? new PO.Item(), { msgid: english, msgctxt: context, references: files }),
  );
  writeFileSync(file, po.toString());
  const faults = catalogueFaults(messages, readCatalogue(language));
  console.log(`${language}: ${messages.size} messages, ${faults.length} to see to`);
  for (const fault of faults.slice(0, MAX_LISTED)) console.log(`  ${fault}`);
}
