import { STANDARD_BOARD } from '@property-tycoon/engine';
import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { isBlank, keyOf, quoted, wordsOf } from '../../shared/boards/names';
import { t } from '../../shared/language';
import { numberIn, numbersIn } from '../../shared/wording/amounts';
import { sentencesOf } from '../../shared/wording/reading';
import type { Place } from '../sheets/report';
import { cellAt, textAt, type Cell, type Row, type Sheet } from '../sheets/sheet';
import { nameColumn } from './board-header';
import { colourNamed } from './colours';
import { fieldOf } from './headings';
import { figuresIn, type Note } from './notes';
import { listedRents } from './square-kinds';
import { askSum, NOT_A_NUMBER, type SquareRow } from './square-row';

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
  const house = next.find(({ text }) => fields.includes(fieldOf(text.replace(/s$/i, '')) ?? ''));
  const hotel = next.find(({ text }) => /h[oô]tel/i.test(text) && text !== house?.text);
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
      const cause = NOT_A_NUMBER({ field: 'houseCost', name: group.text, text: quoted(house.text) });
      const cost =
        numberIn(house.text) ?? (figures.length === 1 ? figures[0] : askSum(place, cause, undefined, 1));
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
    const isCost = /^(?=.*\bhouses? )(?=.*\b(?:costs?|price|each|per) )(?!.*\brent )/;
    const line = sentencesOf(text, {}).find((one) => isCost.test(one.line))?.line ?? '';
    const amounts = figuresIn(line, '£(\\S+)|, (\\d+)(?= $)');
    return new Set(amounts).size === 1 ? [{ groups: text, cost: Number(amounts[0]), place }] : [];
  });
}

/** The groups that a text lists. "Deep blue" is struck out before "Blue" is looked for. */
function groupsNamed(text: string, groups: string[]): string[] {
  const exactly = (words: string): string[] => groups.filter((group) => keyOf(group) === keyOf(words));
  if (exactly(text).length > 0) return exactly(text);
  const longestFirst = groups.toSorted((a, b) => b.length - a.length);
  return text.split(/[,;/+、，]|\s(?:and|&|y|et|und)\s/i, BOARD_LIMITS.maxSquares).flatMap((item) => {
    if (exactly(item).length > 0) return exactly(item);
    let left = ` ${wordsOf(item).join(' ')} `;
    return longestFirst.filter((group) => {
      const before = left;
      left = left.replace(new RegExp(`(?<! (?:light|dark|deep|pale)) ${wordsOf(group).join(' ')} `), ' , ');
      return left !== before;
    });
  });
}

const STANDARD_STREETS = STANDARD_BOARD.squares.filter((square) => square.kind === 'street');

function checkHotel({ cost, hotel, place }: Omit<HouseCost, 'groups'>): number | undefined {
  // Some sheets give the hotel's cost together with that of the houses that it replaces.
  if (cost && hotel && hotel !== cost && hotel !== cost * 5)
    place.warn(t('a hotel costs the same as one more house, so {hotel, number} is not used', { hotel }));
  return cost;
}

/** Finds what a house costs on each street: in its row or the notes, as is usual for it, or by asking. */
export function houseCostFinder(
  costs: HouseCost[],
  rows: SquareRow[],
  groups: (string | undefined)[],
): (at: number, group: string) => number | undefined {
  const all = [...new Set(groups)].filter((group) => group !== undefined);
  const named = costs.map((line) => groupsNamed(line.groups, all));
  return (at, group) => {
    const [row, fellows] = [rows[at], rows.filter((_, other) => groups[other] === group)];
    const [line, ...others] = costs.filter((_, index) => named[index].includes(group));
    const sheet = row.sheet.at();
    // A group's cost may stand beside only one of its streets.
    const giver = [row, ...fellows].find((one) => one.cells('houseCost').some(({ text }) => !isBlank(text)));
    if (giver && (giver.text('houseCost') ?? !line))
      return checkHotel({ cost: giver.amount('houseCost'), hotel: row.figure('hotelCost'), place: sheet });
    const rival = others.find(({ cost }) => cost !== line.cost);
    const twice = t('the group {group} already has another house cost', { group });
    if (rival) return askSum(rival.place, twice, line.cost, 1);
    if (line) return checkHotel(line);

    const suggested = Math.ceil(Math.max(1, ...fellows.map((one) => one.figure('price') ?? 0)) / 20) * 10;
    const standard = STANDARD_BOARD.squares[at];
    const namesake = STANDARD_STREETS.find(
      (one) => STANDARD_BOARD.groupColours[one.group] === colourNamed(group),
    );
    const usual = (
      standard?.kind === 'street' && standard.price === row.figure('price') ? standard : namesake
    )?.houseCost;
    const isUnsaid = costs.length === 0 && !row.hasStrayFigures && !rows.some((one) => one.text('houseCost'));
    // A board with rents of its own for buildings was made with some cost in mind.
    const isSlight = !row.text('hotel') && !listedRents(row);
    const cause = t('the group {group} has no house cost', { group });
    if (!isUnsaid || !(isSlight || usual))
      return askSum(fellows[0].lacking('houseCost'), cause, usual ?? suggested, 1);
    if (isSlight) sheet.warn(t('no house costs are given, so those that the prices suggest are used'));
    else sheet.warn(t('no house costs are given, so the standard board’s are used'));
    return isSlight ? suggested : usual;
  };
}
