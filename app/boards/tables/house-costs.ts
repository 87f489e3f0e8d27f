import { STANDARD_BOARD } from '@property-tycoon/engine';
import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { keyOf } from '../../shared/boards/names';
import { t } from '../../shared/language';
import { numbersIn } from '../../shared/wording/amounts';
import type { Place } from '../sheets/report';
import { cellAt, textAt, type Row, type Sheet } from '../sheets/sheet';
import { colourNamed } from './colours';
import { fieldOf, isNaming } from './headings';
import { askSum, type SquareRow } from './square-row';

/** A line such as "Brown, Blue | £50 | £50 + 4 houses". It has no `cost` unless it gives one figure. */
export type HouseCost = { groups: string; cost?: number; hotel?: number; place: Place };

/** A street's row and its place, with the rows of its whole group. */
type StreetRow = { row: SquareRow; at: number; group: string; fellows: SquareRow[] };

const STANDARD_STREETS = STANDARD_BOARD.squares.filter((square) => square.kind === 'street');

/** The columns of the group, the house and perhaps the hotel, if the row heads a table of house costs. */
function columnsOf({ cells }: Row): number[] | undefined {
  const fields = cells.map(({ text }) => String(fieldOf(text)).replace('colour', 'group'));
  const at = fields.lastIndexOf('houseCost');
  // A board's own headings may have a group and a house cost too. Then only a second group starts this table.
  const isOwn = cells.some(({ text }) => isNaming(text)) && fields.indexOf('group') === at - 1;
  if (isOwn || fields[at - 1] !== 'group' || fields[at + 1] === 'rent') return undefined;
  return cells.slice(at - 1, at + (/^hotel/.test(fields[at + 1]) ? 2 : 1)).map(({ column }) => column);
}

/** Takes the tables of house costs out of a sheet. They share rows with other notes. */
export function findHouseCosts(sheet: Sheet): HouseCost[] {
  let columns: number[] = [];
  const found = sheet.rest.flatMap((row, at, rows) => {
    const headed = columnsOf(row);
    // A square or a card may happen to be called "Group" or "House".
    const opens = headed && /^\P{L}{0,2}\d/u.test(textAt(rows[at + 1] ?? row, headed[1]));
    const taken = (opens ? (columns = headed) : columns).map((column) => cellAt(row, column));
    const [group, house, hotel] = taken;
    if (!group || !house || !(opens || /\d|^#/.test(house.text))) return (columns = []);
    sheet.take(taken.filter((cell) => cell !== undefined));
    const [cost, other] = house.broken ? [] : numbersIn(house.text);
    const [hotelCost] = numbersIn(hotel?.text.replace(/\d+ houses?/i, '') ?? '');
    const place = sheet.at(row.number, house.column);
    return opens ? [] : [{ groups: group.text, cost: other ? undefined : cost, hotel: hotelCost, place }];
  });
  return found.slice(0, BOARD_LIMITS.maxSquares);
}

function checkHotel({ cost, hotel, place }: Omit<HouseCost, 'groups'>): number | undefined {
  // Some sheets give the hotel's cost together with that of the houses that it replaces.
  if (cost && hotel && hotel !== cost && hotel !== cost * 5)
    place.warn(t('a hotel costs the same as one more house, so {hotel, number} is not used', { hotel }));
  return cost;
}

/** What a house costs on a street: from the rows of its group or a table, as is usual for it, or by asking. */
export function houseCostOf({ row, at, group, fellows }: StreetRow, costs: HouseCost[]): number | undefined {
  const sheet = row.sheet.at();
  const lists = ({ groups: text }: HouseCost): boolean =>
    [text, ...text.split(/[,;/+、，]|\s(?:and|&|y|et|und)\s/i)].map(keyOf).includes(keyOf(group));
  const [line, ...others] = costs.filter(lists);
  // A group's cost may stand beside only one of its streets.
  const giver = [row, ...fellows].find((one) => one.gives('houseCost'));
  if (giver && (giver.text('houseCost') ?? !line))
    return checkHotel({ cost: giver.amount('houseCost'), hotel: row.figure('hotelCost'), place: sheet });
  const rival = others.find(({ cost }) => cost !== line.cost);
  const twice = t('the group {group} already has another house cost', { group });
  if (rival) return askSum(rival.place, twice, line.cost, 1);
  if (line?.cost) return checkHotel(line);

  const suggested = Math.ceil(Math.max(1, ...fellows.map((one) => one.figure('price') ?? 0)) / 20) * 10;
  const usual = (
    STANDARD_STREETS.find((one) => one === STANDARD_BOARD.squares[at] && one.price === row.figure('price')) ??
    STANDARD_STREETS.find((one) => STANDARD_BOARD.groupColours[one.group] === colourNamed(group))
  )?.houseCost;
  const isUnsaid = costs.length === 0 && !row.hasStrayFigures && !row.hasColumn('houseCost');
  // A board with rents of its own for buildings was made with some cost in mind.
  const isSlight = !row.text('hotel') && !row.listedRents;
  const cause = t('the group {group} has no house cost', { group });
  if (!isUnsaid || !(isSlight || usual))
    return askSum(line?.place ?? fellows[0].lacking('houseCost'), cause, usual ?? suggested, 1);
  if (isSlight) sheet.warn(t('no house costs are given, so those that the prices suggest are used'));
  else sheet.warn(t('no house costs are given, so the standard board’s are used'));
  return isSlight ? suggested : usual;
}
