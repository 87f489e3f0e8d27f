import type { Board } from '@property-tycoon/engine';
import { checkShape, readJson } from '../files/json';
import { boardSchema } from '../schemas/board';
import { STANDARD_BOARD } from './standard';

const MAX_MEGABYTES = 10;

/** The board that the files describe. A refusal is an Error whose message lists every problem. */
export async function loadBoard(files: string[]): Promise<{ board: Board; warnings: string[] }> {
  const [file] = files;
  const board = file ? checkShape(file, readJson(file, MAX_MEGABYTES), boardSchema) : STANDARD_BOARD;
  return Promise.resolve({ board, warnings: [] });
}
