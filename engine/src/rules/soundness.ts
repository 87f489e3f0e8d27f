import { BANK, isInGame, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { countBuildings, hasMonopoly, HOTEL_STOCK, hotelStep, HOUSE_STOCK } from './property';

export interface EstateFault {
  square: number;
  cause: string;
}

function squareFault(table: Table, square: number): string | null {
  const set = layoutOf(table.board).setOf[square];
  const owner = table.owners[square];
  const step = table.buildings[square];
  if (owner === BANK)
    return step > 0 || table.mortgaged[square] ? 'it is built on or mortgaged, but unowned' : null;
  if (set.length === 0) return 'it is not a deed, so nobody can own it';
  if (!table.players[owner] || !isInGame(table.players[owner])) return 'its owner is not in the game';
  if (step === 0) return null;
  if (table.board.squares[square].kind !== 'street') return 'only streets take buildings';
  if (step > hotelStep(table)) return 'it has more than a hotel';
  if (!hasMonopoly(table, square)) return 'buildings need the whole group';
  if (set.some((other) => table.mortgaged[other])) return 'a group with a mortgage cannot have buildings';
  if (set.some((other) => table.buildings[other] < step - 1)) return 'a group must be built evenly';
  if (!table.rules.limitedBuildings) return null;
  const { houses, hotels } = countBuildings(table);
  if (step === hotelStep(table))
    return hotels > HOTEL_STOCK ? `the bank has only ${HOTEL_STOCK} hotels` : null;
  return houses > HOUSE_STOCK ? `the bank has only ${HOUSE_STOCK} houses` : null;
}

/** Whatever about the deeds and buildings could not have come about in play. */
export function estateFaults(table: Table): EstateFault[] {
  const faults: EstateFault[] = [];
  for (let square = 0; square < table.owners.length; square++) {
    const cause = squareFault(table, square);
    if (cause) faults.push({ square, cause });
  }
  return faults;
}
