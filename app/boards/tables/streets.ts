import { STANDARD_BOARD, t } from '@property-tycoon/engine/internal';
import { isBlank, nearlySame, sameName } from '../../shared/boards/names';
import { RENT_FIELDS } from './headings';
import { groupsNamed, type HouseCost } from './house-costs';
import { listedRents } from './square-kinds';
import type { SquareRow } from './square-row';

type CostFinder = (row: SquareRow, group: string, at: number) => number | undefined;

const STANDARD_STREETS = STANDARD_BOARD.squares.filter((square) => square.kind === 'street');

/** Six rents become seven: the five-house rent is halfway to the hotel's, rounded down to £5. */
export function withFifthHouse(rents: number[]): number[] {
  return rents.length === 6 ? rents.toSpliced(5, 0, Math.floor((rents[4] + rents[5]) / 10) * 5) : rents;
}

export function rentsOf(row: SquareRow): number[] | undefined {
  const listed = row.hasColumn('hotel') ? undefined : listedRents(row);
  if (listed) return withFifthHouse(listed);
  const hasFifth = row.cells('rent5').some(({ text }) => !isBlank(text));
  const rents = RENT_FIELDS.filter((field) => hasFifth || field !== 'rent5').map((field) =>
    row.amount(field),
  );
  return rents.every((rent) => rent !== undefined) ? withFifthHouse(rents) : undefined;
}

function checkHotel({ cost, hotel, place }: Omit<HouseCost, 'groups'>): number | undefined {
  // Some sheets give the hotel's cost together with that of the houses that it replaces.
  if (cost && hotel && hotel !== cost && hotel !== cost * 5)
    place.warn(t('a hotel costs the same as one more house, so {hotel, number} is not used', { hotel }));
  return cost;
}

/** Finds what a house costs on each street: in its row, in the notes, or as on the standard board. */
export function houseCostFinder(costs: HouseCost[], groups: string[]): CostFinder {
  const named = costs.map((line) => groupsNamed(line.groups, groups));
  return (row, group, at) => {
    const [line, ...others] = costs.filter((_, index) => named[index].includes(group));
    const sheet = row.sheet.at();
    const own = row.cells('houseCost').length > 0 && (row.text('houseCost') || !line);
    if (own)
      return checkHotel({ cost: row.amount('houseCost'), hotel: row.figure('hotelCost'), place: sheet });
    const rival = others.find(({ cost }) => cost !== line.cost);
    if (rival) return rival.place.refuse(t('the group {group} already has another house cost', { group }));
    if (line) return checkHotel(line);

    // The notes may misspell the group, or still name the standard group whose place it has.
    const standard = STANDARD_STREETS.find((street) => street === STANDARD_BOARD.squares[at]);
    const former =
      standard && !groups.some((other) => sameName(other, standard.group)) ? [standard.group] : [];
    const near =
      costs.find((one) =>
        one.groups.split(/[,;/&]| and /, groups.length).some((name) => nearlySame(name, group)),
      ) ?? costs.find((one) => groupsNamed(one.groups, former).length > 0);
    if (near) {
      const warning = t('the group {group} is not listed, so it is given the house cost of "{other}"', {
        group,
        other: near.groups,
      });
      near.place.warn(warning, row.subject);
      return near.cost;
    }
    const given = costs.at(0)?.place ?? (row.hasColumn('houseCost') && row.place('houseCost'));
    if (given) return given.refuse(t('the group {group} has no house cost', { group }));
    const namesake = STANDARD_STREETS.find((street) => sameName(street.group, group));
    const like = standard?.price === row.figure('price') ? standard : namesake;
    if (like) {
      sheet.warn(t('no house costs are given, so the standard board’s are used'), row.subject);
      return like.houseCost;
    }
    row.doubt();
    return sheet.refuse(
      t('the group {group} has no house cost: add a column headed "House cost"', { group }),
    );
  };
}
