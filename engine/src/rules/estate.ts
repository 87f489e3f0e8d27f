import type { EstateAction, Refusal } from '../model/action';
import { isDeed, streetAt } from '../model/board';
import type { TablePlay } from '../model/event';
import { BANK, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { cashRefusal, transfer } from './money';
import {
  buildingSaleValue,
  countBuildings,
  deedValue,
  groupHasBuildings,
  hasMonopoly,
  HOTEL_STOCK,
  hotelStep,
  HOUSE_STOCK,
  mortgageValue,
  unbuildClearsGroup,
  unmortgageCost,
} from './property';

export function ownershipRefusal(table: Table, seat: number, square: number): Refusal | null {
  if (!isDeed(table.board.squares[square])) return { code: 'notADeed' };
  return table.owners[square] === seat ? null : { code: 'notOwner', seat, square };
}

export function builtGroupRefusal(table: Table, square: number): Refusal | null {
  return groupHasBuildings(table, square) ? { code: 'groupHasBuildings', square } : null;
}

/** Why a street cannot take its next step, whatever its owner's cash. */
export function siteRefusal(table: Table, square: number): Refusal | null {
  if (table.board.squares[square].kind !== 'street') return { code: 'notAStreet' };
  if (!hasMonopoly(table, square)) return { code: 'groupIncomplete' };
  const group = layoutOf(table.board).setOf[square];
  const step = table.buildings[square];
  if (group.some((other) => table.mortgaged[other])) return { code: 'groupMortgaged' };
  if (step === hotelStep(table)) return { code: 'fullyBuilt' };
  if (group.some((other) => table.buildings[other] < step)) return { code: 'buildEvenly' };
  if (!table.rules.limitedBuildings) return null;
  const { houses, hotels } = countBuildings(table);
  if (step === table.rules.housesBeforeHotel) return hotels < HOTEL_STOCK ? null : { code: 'noHotelsLeft' };
  return houses < HOUSE_STOCK ? null : { code: 'noHousesLeft' };
}

export function canBuildHouse(table: Table, square: number): boolean {
  return table.buildings[square] < table.rules.housesBeforeHotel && !siteRefusal(table, square);
}

export function canBuildHotel(table: Table, square: number): boolean {
  return table.buildings[square] === table.rules.housesBeforeHotel && !siteRefusal(table, square);
}

function unbuildRefusal(table: Table, square: number): Refusal | null {
  const step = table.buildings[square];
  if (step === 0) return { code: 'nothingBuilt' };
  const group = layoutOf(table.board).setOf[square];
  return group.some((other) => table.buildings[other] > step) ? { code: 'sellEvenly' } : null;
}

export function estateRefusal(table: Table, seat: number, { type, square }: EstateAction): Refusal | null {
  const notOwned = ownershipRefusal(table, seat, square);
  if (notOwned) return notOwned;
  switch (type) {
    case 'build':
      return siteRefusal(table, square) ?? cashRefusal(table, seat, streetAt(table.board, square).houseCost);
    case 'unbuild':
      return unbuildRefusal(table, square);
    case 'mortgage':
      return table.mortgaged[square] ? { code: 'alreadyMortgaged' } : builtGroupRefusal(table, square);
    case 'unmortgage':
      if (!table.mortgaged[square]) return { code: 'notMortgaged' };
      return cashRefusal(table, seat, unmortgageCost(table, square));
    case 'sell':
      return table.rules.sellDeedsToBank ? builtGroupRefusal(table, square) : { code: 'bankDoesNotBuy' };
  }
}

function sellDownTo(play: TablePlay, seat: number, square: number, step: number): void {
  const refund = (play.table.buildings[square] - step) * buildingSaleValue(play.table, square);
  play.table.buildings[square] = step;
  transfer(play, BANK, seat, refund, 'unbuild', square, step);
}

export function manageEstate(play: TablePlay, seat: number, { type, square }: EstateAction): void {
  const { table } = play;
  switch (type) {
    case 'build': {
      const step = ++table.buildings[square];
      return transfer(play, seat, BANK, streetAt(table.board, square).houseCost, type, square, step);
    }
    case 'unbuild':
      if (!unbuildClearsGroup(table, square))
        return sellDownTo(play, seat, square, table.buildings[square] - 1);
      return layoutOf(table.board).setOf[square].forEach((street) => sellDownTo(play, seat, street, 0));
    case 'mortgage':
      table.mortgaged[square] = true;
      return transfer(play, BANK, seat, mortgageValue(table, square), type, square);
    case 'unmortgage':
      table.mortgaged[square] = false;
      return transfer(play, seat, BANK, unmortgageCost(table, square), type, square);
    case 'sell': {
      const proceeds = deedValue(table, square);
      table.owners[square] = BANK;
      table.mortgaged[square] = false;
      return transfer(play, BANK, seat, proceeds, type, square);
    }
  }
}
