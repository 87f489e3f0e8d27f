import { t } from './language';
import { RefusedFile } from './refused-file';

export const MEGABYTE = 1024 * 1024;

export function checkSize(file: string, bytes: number, maxMegabytes: number): void {
  if (bytes > maxMegabytes * MEGABYTE)
    throw new RefusedFile(file, [
      t('the file is larger than the limit of {maxMegabytes} MB', { maxMegabytes }),
    ]);
}
