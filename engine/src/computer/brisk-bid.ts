import type { Table } from '../model/game';
import { bidStep } from '../rules/market';

/** A computer raises by at least this while it can, however small a step the rules allow. */
export const JUMP = 10;

/** The least that a computer would bid, from the least allowed up to its limit. */
export function briskBid(table: Table, least: number, limit: number): number {
  return Math.min(limit, least + Math.max(0, JUMP - bidStep(table)));
}
