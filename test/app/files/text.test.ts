import { decodeText } from '../../../app/files/text';

const TEXT = 'Café, £1 or €2, “yes”';
const littleEndian = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['marked UTF-8', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', littleEndian(TEXT)],
  ['marked UTF-16', littleEndian(`\ufeff${TEXT}`)],
  ['big-endian UTF-16', littleEndian(TEXT).swap16()],
  ['marked big-endian UTF-16', littleEndian(`\ufeff${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('Caf\xe9, \xa31 or \x802, \x93yes\x94', 'latin1')],
])('%s is read', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
