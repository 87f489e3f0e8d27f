import type { Refusal } from '../model/action';
import type { PaymentReason, TablePlay } from '../model/event';
import { BANK, POT, type Party, type Table } from '../model/game';

export function cashRefusal(table: Table, seat: number, needed: number): Refusal | null {
  return table.players[seat].cash < needed ? { code: 'shortOfCash', seat, needed } : null;
}

export function isWholePounds(amount: number): boolean {
  return Number.isSafeInteger(amount) && amount >= 0;
}

export function finePayee(table: Table): Party {
  return table.rules.freeParking === 'none' ? BANK : POT;
}

export function taxPayee(table: Table): Party {
  return table.rules.freeParking === 'finesAndTaxes' ? POT : BANK;
}

function credit(table: Table, party: Party, amount: number): void {
  if (party === POT) table.pot += amount;
  else if (party !== BANK) table.players[party].cash += amount;
}

/** Moves money that the payer is known to hold. */
export function transfer(
  play: TablePlay,
  from: Party,
  to: Party,
  amount: number,
  reason: PaymentReason,
  square: number,
  step?: number,
): void {
  credit(play.table, from, -amount);
  credit(play.table, to, amount);
  play.emit?.({ type: 'paid', from, to, amount, reason, square, ...(step !== undefined && { step }) });
}
