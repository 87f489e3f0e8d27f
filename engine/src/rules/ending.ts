import type { Table } from '../model/game';
import { worthOf } from './wealth';

/** Whether the game would end if this round did now. Only a target can be met and then lost again. */
export function isLastRound(table: Table): boolean {
  const { roundLimit, targetWorth, endAtFirstBankruptcy } = table.rules;
  if (table.timeUp || (roundLimit && table.round >= roundLimit)) return true;
  if (endAtFirstBankruptcy && table.players.some(({ status }) => status === 'bankrupt')) return true;
  return !!targetWorth && table.players.some((_, seat) => worthOf(table, seat) >= targetWorth);
}
