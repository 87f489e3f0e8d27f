import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { t } from '../../shared/language';
import { RefusedFile } from '../../shared/refused-file';

/** A user's text, in the encoding that its first bytes seem to have. */
export function decodeText(file: string, bytes: Buffer, sampleBytes: number): string {
  const encoding = detect(bytes.subarray(0, sampleBytes)) ?? '';
  if (iconv.encodingExists(encoding)) return iconv.decode(bytes, encoding);
  throw new RefusedFile(file, [t('its encoding cannot be read: save it as UTF-8')]);
}
