import { FILE_LIMITS } from '../../shared/board-limits';
import { phrase, type Phrase } from '../../shared/language';
import { RefusedFile } from '../../shared/refused-file';

const { rows, cells, columns, cellLength, sheets, unpackedMegabytes, jsonMegabytes } = FILE_LIMITS;

const LIMITS = {
  rows: [rows, phrase('the file has more than the limit of {limit, number} filled rows')],
  cells: [cells, phrase('the file has more than the limit of {limit, number} filled cells')],
  columns: [columns, phrase('a row has more than the limit of {limit, number} filled cells')],
  cellLength: [cellLength, phrase('the cell holds more than the limit of {limit, number} characters')],
  lines: [2 ** 21, phrase('the file has more than the limit of {limit, number} lines')],
  lineLength: [100_000, phrase('a line has more than the limit of {limit, number} characters')],
  sheets: [sheets, phrase('the workbook has more than the limit of {limit, number} sheets')],
  parts: [5000, phrase('the workbook has more than the limit of {limit, number} parts')],
  characters: [5_000_000, phrase('the workbook holds more than the limit of {limit, number} characters')],
  // The XML parser remembers every tag that is open. A real sheet has about ten.
  depth: [100, phrase('the workbook’s tags are nested to more than the limit of {limit} levels')],
  unpacked: [unpackedMegabytes, phrase('the workbook unpacks to more than the limit of {limit} MB')],
  json: [jsonMegabytes, phrase('the JSON takes more than the limit of {limit} MB')],
} satisfies Record<string, [limit: number, refusal: Phrase]>;

/** Counts are checked as a file is read, so that reading stops at the first limit. */
export function checkLimit(place: string, what: keyof typeof LIMITS, count: number): void {
  const [limit, refusal] = LIMITS[what];
  if (count > limit) throw new RefusedFile(place, [refusal({ limit })]);
}

/** What a file holds so far. */
export class Allowance {
  private readonly used = { rows: 0, cells: 0, characters: 0, sheets: 0, unpacked: 0 };

  constructor(private readonly file: string) {}

  take(what: keyof Allowance['used'], count = 1): void {
    checkLimit(this.file, what, (this.used[what] += count));
  }
}
