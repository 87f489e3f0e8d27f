import { STANDARD_BOARD } from '@property-tycoon/engine';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { importBoard } from '../../../app/boards/import/assemble';
import { columnLetters } from '../../../app/shared/boards/names';

export const [POSITION, NAME, GROUP, ACTION, BUYABLE, PRICE, RENT, HOTEL] = [0, 1, 3, 4, 5, 7, 8, 14];
/** The index of the row that holds a square of `boxedBoard`. */
export const rowOf = (position) => position + 3;

const GROUPS = { station: 'Station', utility: 'Utilities' };
const ACTIONS = {
  go: 'Collect £200',
  card: 'Take card',
  freeParking: 'Collect fines',
  goToJail: 'Go to jail',
};

/** A board laid out as the boxed game's sheet is: three rows of headings, spacer columns, and notes underneath. */
export function boxedBoard(board = STANDARD_BOARD): unknown[][] {
  const squares = board.squares.map((square, at) => {
    const action = square.kind === 'tax' ? `Pay £${square.amount}` : ACTIONS[square.kind];
    const rents = square.rents
      ? [square.rents[0], '', ...square.rents.slice(1, 5), square.rents[6]]
      : [square.price && 'See notes'];
    const group = square.group ?? GROUPS[square.kind];
    return [at + 1, square.name, '', group, action, square.price ? 'Yes' : 'No', '', square.price, ...rents];
  });
  const costs = new Map(
    board.squares.filter(({ group }) => group).map(({ group, houseCost }) => [group, houseCost]),
  );
  const costRows = [...new Set(costs.values())].map((cost) => [
    [...costs.keys()].filter((group) => costs.get(group) === cost).join(', '),
    '',
    `£${cost}`,
    `£${cost} + 4 houses`,
  ]);
  const notes = [
    `With one utility the rent is ${board.utilityMultipliers[0]} times the dice.`,
    `With both utilities the rent is ${board.utilityMultipliers[1]} time the dice.`,
    ...board.stationRents.map((rent, at) => `An owner of ${at + 1} stations is paid £${rent}`),
  ];
  const gap = (length) => new Array(length).fill('');
  const beside = [['Set', '', 'House', 'Hotel'], ...costRows];
  return [
    ['Our board'],
    [...gap(7), 'If for sale', '', '', 'When built on'],
    [...gap(7), 'Cost', 'Rent (unimproved) ', '', '1 house', '2 houses', '3 houses', '4 houses', '1 hotel'],
    [
      'Position',
      'Space/property',
      '',
      'Group',
      'Action',
      'Can be bought?',
      '',
      '£',
      '£',
      '',
      '£',
      '£',
      '£',
      '£',
      '£',
    ],
    ...squares,
    [],
    ['Notes', ...gap(6), 'House and hotel costs'],
    ...notes.map((note, at) => [note, ...gap(6), ...(beside[at] ?? [])]),
  ];
}

export function csv(rows, { name = 'board.csv', delimiter = ',' } = {}) {
  const width = Math.max(...rows.map(({ length }) => length));
  const text = Papa.unparse(
    rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? '')),
    { delimiter },
  );
  return { name, bytes: Buffer.from(text) };
}

function cellXml(value, address) {
  if (value === undefined || value === '') return '';
  if (typeof value === 'object') return `<c r="${address}" ${value.xml}</c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
}

/** A workbook written by hand, so that a cell can be `{ xml }`, and a sheet can have `extraRows` and a `tail`. */
export function xlsx(sheets, name = 'board.xlsx') {
  const tabs = sheets.map(
    ({ name, hidden }, at) => `<sheet name="${name}" r:id="r${at}"${hidden ? ' state="hidden"' : ''}/>`,
  );
  const links = sheets.map((_, at) => `<Relationship Id="r${at}" Target="worksheets/${at}.xml"/>`);
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
  };
  for (const [at, { rows, extraRows = '', tail = '' }] of sheets.entries()) {
    const cells = (row, number) =>
      row.map((value, column) => cellXml(value, columnLetters(column) + number)).join('');
    const xml = rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join('');
    parts[`xl/worksheets/${at}.xml`] =
      `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${xml}${extraRows}</sheetData>${tail}</worksheet>`;
  }
  const files = Object.fromEntries(Object.entries(parts).map(([part, xml]) => [part, strToU8(xml)]));
  return { name, bytes: zipSync(files, { level: 1 }) };
}

/** The import of files that must be accepted. */
export function accepted(...files) {
  const { draft, problems, warnings } = importBoard(files);
  expect(problems).toEqual([]);
  return { ...draft, warnings };
}

/** The import, once every question has had the answer that `reply` gives, or else its guess. */
export function answered(files, reply = undefined, said = {}) {
  const imported = importBoard(files, said);
  const { questions, question } = imported;
  if (question && !question.answered)
    return answered(files, reply, { ...said, columns: [...(said.columns ?? []), question] });
  if (questions.length === 0) return imported;
  const replies = questions.map((one) => [one.problem, reply?.(one) ?? one.guess]);
  expect(replies.filter(([, answer]) => !answer)).toEqual([]);
  return answered(files, reply, { ...said, answers: { ...said.answers, ...Object.fromEntries(replies) } });
}

export const problemsOf = (...files) => importBoard(files).problems;

/** `boxedBoard` as a CSV file, after `change` has altered its rows or returned others. */
export function changed(change) {
  const rows = boxedBoard();
  const result = change(rows);
  return csv(Array.isArray(result?.[0]) && result.length > 12 ? result : rows);
}
