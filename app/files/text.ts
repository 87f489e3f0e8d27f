import { isUtf8 } from 'node:buffer';

const SAMPLE_BYTES = 512;

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Unmarked UTF-16 gives itself away by the zero half of each digit and comma.
  const zeros = [0, 0];
  for (const [place, byte] of bytes.subarray(0, SAMPLE_BYTES).entries()) if (byte === 0) zeros[place % 2]++;
  if (zeros[0] + zeros[1] > 0) return zeros[0] > zeros[1] ? 'utf-16be' : 'utf-16le';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Text saved as UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Buffer): string {
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses the euro and curly quotes.
  return new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
}
