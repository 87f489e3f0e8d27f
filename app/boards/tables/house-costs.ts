import { BOARD_LIMITS } from '../../shared/board-limits';
import { keyOf, quoted, wordsOf } from '../../shared/boards/names';
import { numberIn, numbersIn } from '../../shared/wording/amounts';
import type { Report } from '../sheets/report';
import { cellAt, placeOf, type Cell, type Row, type Sheet } from '../sheets/sheet';
import { nameColumn } from './board-header';
import { fieldOf, headingKey } from './headings';

/** A line such as "Brown, Blue | £50 | £50 + 4 houses". */
export interface HouseCost {
  groups: string;
  /** Nothing, if the line's figure cannot be read. */
  cost?: number;
  hotel?: number;
  place: string;
}

interface Columns {
  group: number;
  house: number;
  hotel?: number;
}

function isGroupHeading({ text }: Cell): boolean {
  return /^(?:group|colour)$/.test(fieldOf(text.replace(/s$/i, '')) ?? '');
}

function columnsOf(row: Row, titled: boolean): Columns | undefined {
  const groups = row.cells.filter(isGroupHeading);
  // A board's own headings may have a group and a house cost too. Then only a second group starts this table.
  const group =
    nameColumn(row) !== undefined
      ? groups.slice(1).findLast(({ column }) => row.cells.filter((cell) => cell.column > column).length <= 3)
      : groups[0];
  const after = row.cells.filter(({ column }) => group && column > group.column).slice(0, 3);
  const house = after.find(
    ({ text }) =>
      /^houses?$/.test(headingKey(text)) ||
      fieldOf(text) === 'houseCost' ||
      (titled && fieldOf(text) === 'price'),
  );
  const hotel = after.find(({ text }) => /hotel/i.test(text) && text !== house?.text);
  return group && house && { group: group.column, house: house.column, hotel: hotel?.column };
}

function isCostLine(row: Row | undefined, { group, house }: Columns): boolean {
  const [groups, cost] = [group, house].map((column) => (row && cellAt(row, column)?.text) ?? '');
  return groups !== '' && (numberIn(cost) !== undefined || /^\p{Sc}? ?\d/u.test(cost));
}

/** The tables of house costs in a sheet, and the sheet without them. They share rows with other notes. */
export function findHouseCosts(sheet: Sheet, report: Report): { costs: HouseCost[]; rest: Sheet } {
  const costs: HouseCost[] = [];
  let columns: Columns | undefined;
  let lines = 0;
  const rows = sheet.rows.map((row, at): Row => {
    const titled = [sheet.name ?? '', ...(sheet.rows[at - 1]?.cells ?? []).map(({ text }) => text)].some(
      (text) => /house.*(?:cost|price)/i.test(text.slice(0, 80)),
    );
    const headed = columnsOf(row, titled);
    // A square or a card may happen to be called "Group" or "House".
    const opened = headed && isCostLine(sheet.rows[at + 1], headed) ? headed : undefined;
    if (opened) [columns, lines] = [opened, 0];
    if (!columns) return row;
    const [group, house, hotel] = [columns.group, columns.house, columns.hotel].map((column) =>
      cellAt(row, column),
    );
    if (!opened && (!group || !house || nameColumn(row) !== undefined)) {
      if (lines > 0 && !group) columns = undefined;
      return row;
    }
    if (!opened && group && house && costs.length < BOARD_LIMITS.maxSquares) {
      const place = placeOf(sheet, row.number, house.column);
      const figures = numbersIn(house.text);
      const cost = numberIn(house.text) ?? (figures.length === 1 && !house.broken ? figures[0] : undefined);
      if (cost === undefined)
        report.refuse(place, `the house cost of ${group.text} is not a number: ${quoted(house.text)}`);
      costs.push({
        groups: group.text,
        cost,
        hotel: numbersIn(hotel?.text.replace(/\d+ houses?/i, '') ?? '')[0],
        place,
      });
      lines++;
    }
    return { ...row, cells: row.cells.filter((cell) => ![group, house, hotel].includes(cell)) };
  });
  return { costs, rest: { ...sheet, rows: rows.filter(({ cells }) => cells.length > 0) } };
}

/** The groups that a text lists. "Deep blue" is struck out before "Blue" is looked for. */
export function groupsNamed(text: string, groups: string[]): string[] {
  const key = keyOf(text);
  const whole = groups.filter((group) => keyOf(group) === key);
  if (whole.length > 0) return whole;
  return text.split(/[,;/+、，]|\s(?:and|&)\s/i, BOARD_LIMITS.maxSquares).flatMap((item) => {
    const exact = groups.filter((group) => keyOf(group) === keyOf(item));
    if (exact.length > 0) return exact;
    let left = ` ${wordsOf(item).join(' ')} `;
    return groups
      .toSorted((a, b) => b.length - a.length)
      .filter((group) => {
        const words = wordsOf(group).join(' ');
        const name = ` ${words} `;
        const found = left.includes(name) && !new RegExp(` (?:light|dark|deep|pale)${name}`).test(left);
        if (found) left = left.replace(name, ' , ');
        return found;
      });
  });
}
