import { t } from '@property-tycoon/engine/internal';
import { FILE_LIMITS } from '../../shared/board-limits';
import type { XmlListener } from './archive';
import { checkLimit, type Allowance } from './limits';
import { cellAt, cellText, placeOf, type Cell, type Row, type Sheet } from './sheet';

const MAX_MERGES = 500;

/** Gathers the text of a cell or a shared string, leaving out phonetic guides. */
export class TextGatherer {
  private text = '';
  private inValue = false;
  private inGuide = false;

  mark(tag: string, open: boolean): void {
    if (tag === 't' || tag === 'v') this.inValue = open;
    else if (tag === 'rPh') this.inGuide = open;
  }

  add(text: string): void {
    if (this.inValue && !this.inGuide && this.text.length <= FILE_LIMITS.cellLength) this.text += text;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  }
}

function parseAddress(address: string | undefined): { row: number; column: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(address ?? '') ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { row: Number(digits), column };
}

/** Fills a sheet with the cells that hold something, so that empty rows and columns cost no memory. */
export class WorksheetReader implements XmlListener {
  /** Empty rows and cells, of which a sheet may declare millions. */
  readonly skip = /<(?:row|c) r="[^<>]{0,300}\/>/g;
  private readonly rows = new Map<number, Row>();
  private readonly merges: string[] = [];
  private readonly gatherer = new TextGatherer();
  private at = { row: 0, column: -1 };
  private type: string | undefined;
  private formula = false;

  constructor(
    private readonly sheet: Omit<Sheet, 'rows'>,
    private readonly strings: string[],
    private readonly allowance: Allowance,
  ) {}

  open(tag: string, attributes: () => Record<string, string | undefined>): void {
    if (tag === 'row') {
      this.at = { row: Number(attributes().r) || this.at.row + 1, column: -1 };
    } else if (tag === 'c') {
      const { r, t } = attributes();
      this.at = parseAddress(r) ?? { row: this.at.row, column: this.at.column + 1 };
      this.type = t;
      this.formula = false;
    } else if (tag === 'f') this.formula = true;
    else if (tag === 'mergeCell' && this.merges.length < MAX_MERGES) this.merges.push(attributes().ref ?? '');
    else this.gatherer.mark(tag, true);
  }

  text(text: string): void {
    this.gatherer.add(text);
  }

  close(tag: string): void {
    if (tag !== 'c') return this.gatherer.mark(tag, false);
    const cell = this.finishCell();
    if (cell.text === '') return;
    const { row: number } = this.at;
    if (!this.rows.has(number)) this.allowance.take('rows');
    const row = this.rows.get(number) ?? { number, cells: [] };
    this.rows.set(number, row);
    this.allowance.take('cells');
    checkLimit(this.sheet.file, 'columns', row.cells.push(cell));
  }

  private finishCell(): Cell {
    const { row, column } = this.at;
    let value = this.gatherer.take();
    if (value === '') {
      const unworked = this.formula && this.type !== 'str';
      return { column, text: unworked ? t('a formula with no stored result') : '', broken: true };
    }
    if (this.type === 's') value = this.strings[Number(value)] ?? '';
    else if (this.type === 'b') value = value === '1' ? 'TRUE' : 'FALSE';
    // A formula's result may be a hair off the whole number that the spreadsheet shows.
    else if ((this.type ?? 'n') === 'n' && Number.isFinite(Number(value)))
      value = String(Number(Number(value).toPrecision(12)));
    const text = cellText(value, () => placeOf(this.sheet, row, column));
    return { column, text, broken: this.type === 'e' };
  }

  /** A cell merged downwards, such as a group's name beside its streets, counts in each of its rows. */
  private spreadMerge(range: string, rows: Row[]): void {
    const [from, to] = range.split(':').map(parseAddress);
    const top = from && this.rows.get(from.row);
    const cell = top && cellAt(top, from.column);
    if (!cell || !to || to.column !== from.column) return;
    for (const row of rows) {
      if (row.number <= from.row || row.number > to.row || cellAt(row, cell.column)) continue;
      this.allowance.take('cells');
      row.cells.push({ ...cell });
    }
  }

  finish(): Sheet {
    const rows = [...this.rows.values()].sort((a, b) => a.number - b.number);
    for (const range of this.merges) this.spreadMerge(range, rows);
    for (const { cells } of rows) cells.sort((a, b) => a.column - b.column);
    return { ...this.sheet, rows };
  }
}
