import { BOARD_LIMITS } from '../../shared/board-limits';
import { keyOf, quoted, wordsOf } from '../../shared/boards/names';
import { numberIn, numbersIn } from '../../shared/wording/amounts';
import type { Place } from '../sheets/report';
import { cellAt, textAt, type Cell, type Row, type Sheet } from '../sheets/sheet';
import { nameColumn } from './board-header';
import { fieldOf, headingKey } from './headings';
import { NOT_A_NUMBER } from './square-row';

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

/** The groups that a text lists. "Deep blue" is struck out before "Blue" is looked for. */
export function groupsNamed(text: string, groups: string[]): string[] {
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
