// From a file's bytes to a save's JSON, refusing quickly whatever cannot be one.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parseJson } from '../files/json';
import { phrase, t } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';
import { SAVE_FORMAT, SAVE_VERSION } from '../shared/save-limits';

const NOT_A_SAVE = phrase('this is not a Property Tycoon save');
const OPENING_BYTES = 256;
/** Twice what the longest record holds. More would take seconds and a gigabyte to parse, before any size is known. */
const MAX_BRACKETS = 2_000_000;
/** More than a whole record of the longest trades would hold. */
const MAX_COMMAS = 6_000_000;
const [BRACKET, BRACE, COMMA] = Buffer.from('[{,');

function isTooManyValues(bytes: Buffer): boolean {
  if (bytes.length <= MAX_BRACKETS) return false;
  let [brackets, commas] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === COMMA) commas++;
    else if (bytes[at] === BRACKET || bytes[at] === BRACE) brackets++;
  }
  return brackets > MAX_BRACKETS || commas > MAX_COMMAS;
}

/** The JSON of a save that this release can read, with its parts still unchecked. */
export function parseDocument(file: string, bytes: Buffer): Record<string, unknown> {
  const refusal = (cause: string): RefusedFile => {
    const wasASave = legacyHookDecode(bytes.subarray(0, OPENING_BYTES)).includes(SAVE_FORMAT);
    return new RefusedFile(file, [wasASave ? cause : NOT_A_SAVE()]);
  };
  if (isTooManyValues(bytes)) throw refusal(t('it holds far more values than any game could'));
  let json: unknown;
  try {
    json = parseJson(file, bytes);
  } catch (error) {
    if (bytes.length === 0) throw error;
    throw refusal(
      t('the save is cut short or damaged ({cause})', { cause: (error as RefusedFile).problems[0] }),
    );
  }
  const document = (json ?? {}) as Record<string, unknown>;
  const { format, version } = document;
  if (format !== SAVE_FORMAT) throw new RefusedFile(file, [NOT_A_SAVE()]);
  if (typeof version === 'number' && version > SAVE_VERSION) {
    throw new RefusedFile(file, [
      t(
        'it was saved by a newer Property Tycoon (format {version}, and this one reads up to {saveVersion}): update the game to open it',
        { version, saveVersion: SAVE_VERSION },
      ),
    ]);
  }
  return document;
}
