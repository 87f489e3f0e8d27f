const MAX_FILE_NAME_LENGTH = 60;

/** As much of a title as every system allows in a file's name, which may be nothing. */
export function safeFileName(title: string): string {
  const plain = [...title.replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ')].slice(0, MAX_FILE_NAME_LENGTH).join('');
  return plain.replace(/^[\s.]+|[\s.]+$/g, '');
}
