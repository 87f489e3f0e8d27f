import { t, type Board } from '@property-tycoon/engine/internal';
import { writeDurably } from '../files/durable';
import { systemCause } from '../files/read';
import { boardAsJson } from '../shared/boards/format';
import type { Pictures } from '../shared/boards/pictures';
import { RefusedFile } from '../shared/refused-file';
import { boardAsWorkbook } from './workbook';

export async function exportBoard(
  board: Board,
  file: string,
  format: 'xlsx' | 'json',
  pictures?: Pictures,
): Promise<void> {
  const content = format === 'json' ? boardAsJson(board, pictures) : await boardAsWorkbook(board);
  try {
    writeDurably(file, content);
  } catch (error) {
    throw new RefusedFile(file, [t('it could not be written: {cause}', { cause: systemCause(error) })]);
  }
}
