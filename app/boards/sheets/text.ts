import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { t } from '../../shared/language';
import { RefusedFile } from '../../shared/refused-file';

/** What spreadsheets save. With more to choose from, a short file is taken for a rare one. */
const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be'];
const detectEncodings = [...UNICODE, 'cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp932', 'cp949', 'gb18030'];

/** A user's text, in the encoding that it seems to have. */
export function decodeText(file: string, bytes: Buffer): string {
  const encoding = detect(bytes, { detectEncodings }).encoding?.replace(/-sig$/i, '') ?? '';
  if (iconv.encodingExists(encoding)) return iconv.decode(bytes, encoding);
  throw new RefusedFile(file, [t('this is not an xlsx workbook, a CSV file or JSON')]);
}
