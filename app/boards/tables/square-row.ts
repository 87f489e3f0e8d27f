import type { Draft } from '../../shared/boards/draft';
import { isBlank, keyOf, quoted } from '../../shared/boards/names';
import { phrase, t } from '../../shared/language';
import { isAmbiguous, numberIn } from '../../shared/wording/amounts';
import type { Place } from '../sheets/report';
import { cellAt, type Cell, type Row, type Sheet } from '../sheets/sheet';
import type { Field } from './headings';

const NO_COLUMN = phrase(
  '{field, select, price {no column is headed as the price} houseCost {no column is headed as the house cost} rent {no column is headed as the base rent} hotel {no column is headed as the hotel rent} other {no column is headed as the {houses}-house rent}}',
);
const NO_FIGURE = phrase(
  '{field, select, price {{name} has no price} houseCost {{name} has no house cost} rent {{name} has no base rent} hotel {{name} has no hotel rent} other {{name} has no {houses}-house rent}}',
);
export const NOT_A_NUMBER = phrase(
  '{field, select, price {the price of {name} is not a number: {text}} houseCost {the house cost of {name} is not a number: {text}} hotel {the hotel rent of {name} is not a number: {text}} other {the rent of {name} is not a number: {text}}}',
);

/** One square's row, read by the meaning of its columns. */
export class SquareRow {
  constructor(
    readonly sheet: Sheet,
    readonly row: Row,
    private readonly columns: Map<Field, number[]>,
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

  place(field?: Field): Place {
    const column = field && (this.cells(field)[0]?.column ?? this.columns.get(field)?.[0]);
    return this.sheet.at(this.row.number, column);
  }

  refuse(field: Field, cause: string): undefined {
    if (this.columns.get(field)?.length !== 1) this.doubt();
    return this.place(field).refuse(cause);
  }

  /** What the row lacks may be in a column whose heading was not understood. */
  doubt(): void {
    const known = [...this.columns.values()].flat();
    const unknown = this.row.cells.some(({ column }) => !known.includes(column));
    if (unknown || known.length > this.columns.size) this.sheet.doubted = true;
  }

  warn(field: Field | undefined, warning: string): void {
    this.place(field).warn(warning, this.subject);
  }

  readonly subject = ({ squares }: Draft): unknown => squares.find(({ name }) => name === this.name);

  /** A figure that the square cannot do without. */
  amount(field: Field): number | undefined {
    const cells = this.cells(field).filter(({ text }) => !isBlank(text));
    const written = cells[0]?.text ?? '';
    const [value, text] = [numberIn(written), quoted(written)];
    const about = { field, houses: field.slice(-1), name: this.name, text };
    if (!this.hasColumn(field)) {
      this.doubt();
      return this.sheet.at().refuse(NO_COLUMN(about));
    }
    if (value === undefined) return this.refuse(field, (written ? NOT_A_NUMBER : NO_FIGURE)(about));
    if (isAmbiguous(written))
      return this.refuse(field, t('{text} could be a small sum or thousands: leave out the point', { text }));
    const other = cells.find((cell) => (numberIn(cell.text) ?? value) !== value)?.text;
    if (other)
      return this.refuse(field, t('two columns give this figure: {written} and {other}', { written, other }));
    if (/\d\.\d{3}(?!\d)/.test(written) && value >= 1000)
      this.sheet.at().warn(t('a point before three digits, as in 1.200, is read as marking thousands'));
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
