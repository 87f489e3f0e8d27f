import type { BoardEntry } from '../ipc/contract';
import { STANDARD_BOARD } from './standard';

/** The boards on offer at set-up, the standard one first. */
export function listBoards(): BoardEntry[] {
  return [{ id: 'standard', board: STANDARD_BOARD }];
}
