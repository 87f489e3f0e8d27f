import type { Board } from '@property-tycoon/engine';
import { boardAsJson } from '../shared/boards/format';
import type { Pictures } from '../shared/boards/pictures';
import { boardAsWorkbook } from './workbook';

interface Export {
  board: Board;
  format: 'xlsx' | 'json';
  pictures?: Pictures;
}

export async function boardAsFile({ board, format, pictures }: Export): Promise<string | Uint8Array> {
  return format === 'json' ? boardAsJson(board, pictures) : boardAsWorkbook(board);
}
