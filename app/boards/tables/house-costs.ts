import { STANDARD_BOARD } from '@property-tycoon/engine';
import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { keyOf, nearlySame, quoted, sameName, wordsOf } from '../../shared/boards/names';
import { t } from '../../shared/language';
import { numberIn, numbersIn } from '../../shared/wording/amounts';
import { Sentence } from '../../shared/wording/sentence';
import type { Place } from '../sheets/report';
import { cellAt, textAt, type Cell, type Row, type Sheet } from '../sheets/sheet';
import { nameColumn } from './board-header';
import { fieldOf, headingKey } from './headings';
import { figuresIn, type Note } from './notes';
import { NOT_A_NUMBER, type SquareRow } from './square-row';

/** A line such as "Brown, Blue | £50 | £50 + 4 houses". */
export interface HouseCost {
  groups: string;
  /** Nothing, if the line's figure cannot be read. */
  cost?: number;
  hotel?: number;
  place: Place;
}

/** The columns of the group, the house and perhaps the hotel, if the row heads a table of house costs. */
function columnsOf(row: Row, titled: boolean): (number | undefined)[] | undefined {
  const groups = row.cells.filter(({ text }) =>
    /^(?:group|colour)$/.test(fieldOf(text.replace(/s$/i, '')) ?? ''),
  );
  const after = (group?: Cell): Cell[] => row.cells.filter(({ column }) => group && column > group.column);
  // A board's own headings may have a group and a house cost too. Then only a second group starts this table.
  const second = groups.slice(1).findLast((cell) => after(cell).length <= 3);
  const group = nameColumn(row) === undefined ? groups[0] : second;
  const next = after(group).slice(0, 3);
  const fields = titled ? ['houseCost', 'price'] : ['houseCost'];
  const house = next.find(
    ({ text }) => /^houses?$/.test(headingKey(text)) || fields.includes(fieldOf(text) ?? ''),
  );
  const hotel = next.find(({ text }) => /hotel/i.test(text) && text !== house?.text);
  return group && house && [group.column, house.column, hotel?.column];
}

/** Takes the tables of house costs out of a sheet. They share rows with other notes. */
export function findHouseCosts(sheet: Sheet): HouseCost[] {
  const found: HouseCost[] = [];
  let columns: (number | undefined)[] = [];
  const rows = sheet.rest.map((row, at): Row => {
    const titles = [sheet.name ?? '', ...(sheet.rest[at - 1]?.cells ?? []).map(({ text }) => text)];
    const titled = titles.some((text) => /house.*(?:cost|price)/i.test(text.slice(0, 80)));
    const headed = columnsOf(row, titled);
    // A square or a card may happen to be called "Group" or "House".
    const [below, figure = ''] = headed?.map((column) => textAt(sheet.rest[at + 1] ?? row, column)) ?? [];
    const opens = headed && below && /^\P{L}{0,2}\d/u.test(figure);
    if (opens) columns = headed;
    const taken = columns.map((column) => cellAt(row, column));
    const [group, house, hotel] = taken;
    if (!group) columns = [];
    if (!group || !house || (!opens && nameColumn(row) !== undefined)) return row;
    if (!opens && found.length < BOARD_LIMITS.maxSquares) {
      const place = sheet.at(row.number, house.column);
      const figures = house.broken ? [] : numbersIn(house.text);
      const cost = numberIn(house.text) ?? (figures.length === 1 ? figures[0] : undefined);
      if (cost === undefined)
        place.refuse(NOT_A_NUMBER({ field: 'houseCost', name: group.text, text: quoted(house.text) }));
      const [hotelCost] = numbersIn(hotel?.text.replace(/\d+ houses?/i, '') ?? '');
      found.push({ groups: group.text, cost, hotel: hotelCost, place });
    }
    return { ...row, cells: row.cells.filter((cell) => !taken.includes(cell)) };
  });
  sheet.rest = rows.filter(({ cells }) => cells.length > 0);
  return found;
}

/** "Houses on Brown and Blue cost £50". */
export function houseCostNotes(notes: Note[]): HouseCost[] {
  return notes.flatMap(({ text, place }) => {
    const { line } = new Sentence(text);
    if (!/^(?=.*\bhouses? )(?=.*\b(?:costs?|price|each|per) )(?!.*\brent )/.test(line)) return [];
    const amounts = figuresIn(line, '£(\\S+)|, (\\d+)(?= $)');
    return new Set(amounts).size === 1 ? [{ groups: text, cost: Number(amounts[0]), place }] : [];
  });
}

/** The groups that a text lists. "Deep blue" is struck out before "Blue" is looked for. */
function groupsNamed(text: string, groups: string[]): string[] {
  const exactly = (words: string): string[] => groups.filter((group) => keyOf(group) === keyOf(words));
  if (exactly(text).length > 0) return exactly(text);
  const longestFirst = groups.toSorted((a, b) => b.length - a.length);
  return text.split(/[,;/+、，]|\s(?:and|&)\s/i, BOARD_LIMITS.maxSquares).flatMap((item) => {
    if (exactly(item).length > 0) return exactly(item);
    let left = ` ${wordsOf(item).join(' ')} `;
    return longestFirst.filter((group) => {
      const before = left;
      left = left.replace(new RegExp(`(?<! (?:light|dark|deep|pale)) ${wordsOf(group).join(' ')} `), ' , ');
      return left !== before;
    });
  });
}

type CostFinder = (row: SquareRow, group: string, at: number) => number | undefined;

const STANDARD_STREETS = STANDARD_BOARD.squares.filter((square) => square.kind === 'street');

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
