import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

const SAMPLE_BYTES = 512;

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf16be';
  // Unmarked UTF-16 gives itself away by the zero half of each digit and comma.
  if (bytes.subarray(0, SAMPLE_BYTES).includes(0)) return 'utf16';
  return isUtf8(bytes) ? 'utf8' : 'windows1252';
}

/** Text saved as UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}
