import type { Draft } from '../../shared/boards/draft';
import { isBlank, keyOf, quoted } from '../../shared/boards/names';
import { isAmbiguous, numberIn } from '../../shared/wording/amounts';
import type { Report } from '../sheets/report';
import { cellAt, placeOf, type Cell, type Row, type Sheet } from '../sheets/sheet';
import type { Field } from './headings';

const POINT = 'a point before three digits, as in 1.200, is read as marking thousands';

/** One square's row, read by the meaning of its columns. */
export class SquareRow {
  constructor(
    readonly sheet: Sheet,
    readonly row: Row,
    private readonly columns: Map<Field, number[]>,
    private readonly report: Report,
  ) {}

  get name(): string {
    return this.cells('name')[0]?.text ?? '';
  }

  hasColumn(field: Field): boolean {
    return this.columns.has(field);
  }

  /** A field may have several columns. */
  cells(field: Field): Cell[] {
    return (this.columns.get(field) ?? []).flatMap((column) => cellAt(this.row, column) ?? []);
  }

  texts(...fields: Field[]): string[] {
    return fields
      .flatMap((field) => this.cells(field))
      .filter(({ text, broken }) => !broken && !isBlank(text) && numberIn(text) !== 0)
      .map(({ text }) => text);
  }

  text(field: Field): string | undefined {
    return this.texts(field)[0];
  }

  /** The field's figure, if it has one other than zero, with no complaint if it has not. */
  figure(field: Field): number | undefined {
    return numberIn(this.text(field) ?? '');
  }

  place(field?: Field): string {
    const column = field && (this.cells(field)[0]?.column ?? this.columns.get(field)?.[0]);
    return placeOf(this.sheet, this.row.number, column);
  }

  refuse(field: Field | undefined, cause: string): undefined {
    if (field && this.columns.get(field)?.length !== 1) this.doubt();
    return this.report.refuse(this.place(field), cause);
  }

  /** What the row lacks may be in a column whose heading was not understood. */
  doubt(): void {
    const known = [...this.columns.values()].flat();
    const unknown = this.row.cells.some(({ column }) => !known.includes(column));
    if (unknown || known.length > this.columns.size) this.report.doubted.add(this.sheet);
  }

  warn(field: Field | undefined, warning: string): void {
    this.report.warn(this.place(field), warning, this.subject);
  }

  readonly subject = ({ squares }: Draft): unknown => squares.find(({ name }) => name === this.name);

  /** A figure that the square cannot do without. `what` names it in a refusal. */
  amount(field: Field, what: string): number | undefined {
    if (!this.hasColumn(field)) {
      this.doubt();
      return this.report.refuse(placeOf(this.sheet), `no column is headed as the ${what}`);
    }
    const cells = this.cells(field).filter(({ text }) => !isBlank(text));
    if (cells.length === 0) return this.refuse(field, `${this.name} has no ${what}`);
    const [{ text }] = cells;
    const value = numberIn(text);
    const subject = `the ${what} of ${this.name}`;
    if (value === undefined) return this.refuse(field, `${subject} is not a number: ${quoted(text)}`);
    const either = `${subject}, ${quoted(text)}, could be pounds or thousands: leave out the point`;
    if (isAmbiguous(text)) return this.refuse(field, either);
    const rival = cells.find((cell) => (numberIn(cell.text) ?? value) !== value);
    if (rival) return this.refuse(field, `two columns give ${subject}: ${text} and ${rival.text}`);
    if (/\d\.\d{3}(?!\d)/.test(text) && value >= 1000) this.report.warn(placeOf(this.sheet), POINT);
    return value;
  }

  /** The same for two rows that say the same. */
  get signature(): string {
    const fields = [...this.columns.keys()].sort();
    return fields
      .flatMap((field) => this.texts(field).map((text) => `${field} ${numberIn(text) ?? keyOf(text)}`))
      .join();
  }
}
