import { IN_ENGLISH, type Language } from '../language/language';
import { BANK, isInGame, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { countBuildings, hasMonopoly, HOTEL_STOCK, hotelStep, HOUSE_STOCK } from './property';

export interface EstateFault {
  square: number;
  cause: string;
}

function squareFault(table: Table, square: number, { t }: Language): string | null {
  const set = layoutOf(table.board).setOf[square];
  const owner = table.owners[square];
  const step = table.buildings[square];
  if (owner === BANK)
    return step > 0 || table.mortgaged[square] ? t('it is built on or mortgaged, but unowned') : null;
  if (set.length === 0) return t('it is not a deed, so nobody can own it');
  if (!table.players[owner] || !isInGame(table.players[owner])) return t('its owner is not in the game');
  if (step === 0) return null;
  if (table.board.squares[square].kind !== 'street') return t('only streets take buildings');
  if (step > hotelStep(table)) return t('it has more than a hotel');
  if (!hasMonopoly(table, square)) return t('buildings need the whole group');
  if (set.some((other) => table.mortgaged[other])) return t('a group with a mortgage cannot have buildings');
  if (set.some((other) => table.buildings[other] < step - 1)) return t('a group must be built evenly');
  if (!table.rules.limitedBuildings) return null;
  const { houses, hotels } = countBuildings(table);
  if (step === hotelStep(table))
    return hotels > HOTEL_STOCK
      ? t('the bank has only {hotelStock} hotels', { hotelStock: HOTEL_STOCK })
      : null;
  return houses > HOUSE_STOCK
    ? t('the bank has only {houseStock} houses', { houseStock: HOUSE_STOCK })
    : null;
}

/** Whatever about the deeds and buildings could not have come about in play. */
export function estateFaults(table: Table, language = IN_ENGLISH): EstateFault[] {
  const faults: EstateFault[] = [];
  for (let square = 0; square < table.owners.length; square++) {
    const cause = squareFault(table, square, language);
    if (cause) faults.push({ square, cause });
  }
  return faults;
}
