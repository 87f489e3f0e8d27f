import filenamify from 'filenamify';

/** At four bytes each, these and an ending fit the 255 bytes that most disks allow. */
const MAX_FILE_NAME_LENGTH = 60;

/** As much of a title as every system allows in a file's name, which may be nothing. */
export function safeFileName(title: string): string {
  // A leading full stop would hide the file.
  const start = [...title.normalize().replace(/^[\s.]+/, '')].slice(0, MAX_FILE_NAME_LENGTH).join('');
  return start && filenamify(start, { replacement: '-', maxLength: Infinity });
}
