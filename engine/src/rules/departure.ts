import type { Play } from '../model/event';
import { BANK, type Charge, type Party } from '../model/game';
import { returnJailCards } from './jail';
import { transfer } from './money';
import { deedsOf, transferInterestOn } from './property';
import { buildingRefunds, meansOf } from './wealth';

function handOverCash(play: Play, seat: number, payee: Party, reason: 'bankruptcy' | 'retirement'): void {
  const { cash, at } = play.table.players[seat];
  if (cash > 0) transfer(play, seat, payee, cash, reason, at);
}

function depart(play: Play, seat: number, status: 'bankrupt' | 'retired', heir: Party): void {
  const { table } = play;
  const player = table.players[seat];
  for (const square of deedsOf(table, seat)) {
    table.owners[square] = heir;
    table.buildings[square] = 0;
    if (heir === BANK) table.mortgaged[square] = false;
  }
  const cards = player.jailCards.splice(0);
  if (heir === BANK) returnJailCards(play, cards);
  else table.players[heir].jailCards.push(...cards);
  player.status = status;
  player.jailTurns = 0;
  if (player.turnsToMiss) delete player.turnsToMiss;
  table.departed.push(seat);
  table.charges = table.charges.filter(({ from, to }) => from !== seat && to !== seat);
  play.emit?.({ type: 'left', seat, status, heir });
}

export function retire(play: Play, seat: number): void {
  handOverCash(play, seat, BANK, 'retirement');
  depart(play, seat, 'retired', BANK);
}

export function goBankrupt(play: Play, { from: seat, to: payee }: Charge): void {
  const { table } = play;
  const { cash, at } = table.players[seat];
  const heir = table.rules.bankruptTo === 'creditor' && payee >= 0 ? payee : BANK;
  const deeds = deedsOf(table, seat);
  const raised =
    heir === BANK
      ? meansOf(table, seat) - cash
      : deeds.reduce((sum, square) => sum + buildingRefunds(table, square), 0);
  if (raised > 0) transfer(play, BANK, seat, raised, 'liquidation', at);
  handOverCash(play, seat, payee, 'bankruptcy');
  depart(play, seat, 'bankrupt', heir);
  if (table.departed.length === table.players.length - 1) return;
  if (heir === BANK) {
    if (table.rules.auctionEstates && table.rules.auctions) table.lots = deeds;
    return;
  }
  const amount = transferInterestOn(table, deeds);
  const square = deeds.find((deed) => table.mortgaged[deed]) ?? at;
  if (amount > 0) table.charges.unshift({ from: heir, to: BANK, amount, reason: 'interest', square });
}
