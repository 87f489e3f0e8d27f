import { STANDARD_BOARD, type Street } from '@property-tycoon/engine';
import { inFigures } from '@property-tycoon/engine/internal';
import { isBlank, nearlySame, sameName } from '../../shared/boards/names';
import type { Report } from '../sheets/report';
import { placeOf } from '../sheets/sheet';
import { groupsNamed, type HouseCost } from './house-costs';
import { listedRents } from './square-kinds';
import type { SquareRow } from './square-row';

const STANDARD_STREETS = STANDARD_BOARD.squares.filter((square) => square.kind === 'street');

/** Six rents become seven: the five-house rent is halfway to the hotel's, rounded down to £5. */
export function withFifthHouse(rents: number[]): number[] {
  return rents.length === 6 ? rents.toSpliced(5, 0, Math.floor((rents[4] + rents[5]) / 10) * 5) : rents;
}

export function rentsOf(row: SquareRow): number[] | undefined {
  const listed = row.hasColumn('hotel') ? undefined : listedRents(row);
  if (listed) return withFifthHouse(listed);
  const houses = row.cells('rent5').some(({ text }) => !isBlank(text)) ? [1, 2, 3, 4, 5] : [1, 2, 3, 4];
  const rents = [
    row.amount('rent', 'base rent'),
    ...houses.map((count) => row.amount(`rent${count}`, `${count}-house rent`)),
    row.amount('hotel', 'hotel rent'),
  ];
  return rents.every((rent) => rent !== undefined) ? withFifthHouse(rents) : undefined;
}

/** Finds what a house costs on each street: in its row, in the notes, or as on the standard board. */
export class HouseCosts {
  private readonly lines: (HouseCost & { named: string[] })[];

  constructor(
    costs: HouseCost[],
    private readonly groups: string[],
    private readonly report: Report,
  ) {
    this.lines = costs.map((line) => ({ ...line, named: groupsNamed(line.groups, groups) }));
  }

  costOf(row: SquareRow, group: string, at: number): number | undefined {
    const lines = this.lines.filter(({ named }) => named.includes(group));
    if (row.cells('houseCost').length > 0 && (row.text('houseCost') || lines.length === 0)) {
      const cost = row.amount('houseCost', 'house cost');
      this.checkHotel({ cost, hotel: row.figure('hotelCost'), place: placeOf(row.sheet) });
      return cost;
    }
    const [line] = lines;
    if (!line) return this.borrowed(row, group, at);
    const rival = lines.find(({ cost }) => cost !== line.cost);
    if (rival) return this.report.refuse(rival.place, `the group ${group} already has another house cost`);
    this.checkHotel(line);
    return line.cost;
  }

  private checkHotel({ cost, hotel, place }: Omit<HouseCost, 'groups'>): void {
    // Some sheets give the hotel's cost together with that of the houses that it replaces.
    if (cost && hotel && hotel !== cost && hotel !== cost * 5)
      this.report.warn(place, `a hotel costs the same as one more house, so ${inFigures(hotel)} is not used`);
  }

  /** For a group that the notes miss: a misspelling of it, or the standard group whose place it has. */
  private borrowed(row: SquareRow, group: string, at: number): number | undefined {
    const standard = STANDARD_BOARD.squares[at] as Partial<Street> | undefined;
    const formerly =
      standard?.group !== undefined && !this.groups.some((other) => sameName(other, standard.group ?? ''));
    const line =
      this.lines.find(({ groups }) =>
        groups.split(/[,;/&]| and /, this.groups.length).some((name) => nearlySame(name, group)),
      ) ??
      this.lines.find(({ groups }) => formerly && groupsNamed(groups, [standard?.group ?? '']).length > 0);
    if (line) {
      this.report.warn(
        line.place,
        `the group ${group} is not listed, so it is given the house cost of "${line.groups}"`,
        row.subject,
      );
      return line.cost;
    }
    const samePlace = standard?.kind === 'street' && standard.price === row.figure('price');
    const like = samePlace ? standard : STANDARD_STREETS.find((street) => sameName(street.group, group));
    const given = this.lines.length > 0 || row.hasColumn('houseCost');
    if (!like || given) {
      if (!given) row.doubt();
      const place = this.lines[0]?.place ?? (given ? row.place('houseCost') : placeOf(row.sheet));
      return this.report.refuse(
        place,
        `the group ${group} has no house cost${given ? '' : ': add a House cost column'}`,
      );
    }
    this.report.warn(
      placeOf(row.sheet),
      "no house costs are given, so the standard board's are used",
      row.subject,
    );
    return like.houseCost;
  }
}
