import { BOARD_RANGES } from '@property-tycoon/engine/rules';
import { isBlank, quoted } from '../../shared/boards/names';
import { phrase, t } from '../../shared/language';
import { isAmbiguous, numberIn, numbersIn } from '../../shared/wording/amounts';
import type { Place } from '../sheets/report';
import { cellAt, type Cell, type Row, type Sheet } from '../sheets/sheet';
import type { Field } from './headings';

const NO_FIGURE = phrase(
  '{field, select, price {{name} has no price} houseCost {{name} has no house cost} rent {{name} has no base rent} hotel {{name} has no hotel rent} other {{name} has no {houses}-house rent}}',
);
const NOT_A_NUMBER = phrase(
  '{field, select, price {the price of {name} is not a number: {text}} houseCost {the house cost of {name} is not a number: {text}} hotel {the hotel rent of {name} is not a number: {text}} other {the rent of {name} is not a number: {text}}}',
);

/** The sum that the author gives. */
export function askSum(place: Place, cause: string, guess?: number, least = 0): number | undefined {
  const answer = place.ask(cause, { least, guess: guess?.toString() });
  return answer === undefined ? undefined : Number(answer);
}

/** One square's row, read by the meaning of its columns. */
export class SquareRow {
  constructor(
    readonly sheet: Sheet,
    readonly row: Row,
    readonly columns: Map<Field, number[]>,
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

  /** Whether it has anything for the field, be that zero or an error. */
  gives(field: Field): boolean {
    return this.cells(field).some(({ text }) => !isBlank(text));
  }

  texts(...fields: Field[]): string[] {
    const cells = fields.flatMap((field) => this.cells(field)).filter(({ broken }) => !broken);
    return cells.map(({ text }) => text).filter((text) => !isBlank(text) && numberIn(text) !== 0);
  }

  text(field: Field): string | undefined {
    return this.texts(field)[0];
  }

  /** The field's figure, if it has one other than zero, with no complaint if it has not. */
  figure(field: Field): number | undefined {
    return numberIn(this.text(field) ?? '');
  }

  /** A street's rents, if they are a list in one cell. */
  get listedRents(): number[] | undefined {
    const lists = this.texts('rent', 'action').map(numbersIn);
    const list = lists.find(({ length }) => length === 6 || length === 7);
    // The second of seven may be the rent for a whole group, which the game works out for itself.
    return list?.length === 7 && list[1] === list[0] * 2 ? list.toSpliced(1, 1) : list;
  }

  /** Whether it has figures that no heading accounts for, and that the author has not said to ignore. */
  get hasStrayFigures(): boolean {
    return !this.sheet.headed && this.unread.some(({ text }) => numberIn(text));
  }

  get unread(): Cell[] {
    return this.row.cells.filter(({ column }) => ![...this.columns.values()].flat().includes(column));
  }

  /** The field's cell, or the name's if it has no column. */
  place(field?: Field): Place {
    const columns = field && (this.columns.get(field) ?? this.columns.get('name'));
    return this.sheet.at(this.row.number, field && (this.cells(field)[0]?.column ?? columns?.[0]));
  }

  /** The place of a field that is wanting. It may be in a column whose heading was not understood. */
  lacking(field: Field): Place {
    const isMuddled = this.unread.length > 0 || this.hasColumn('unused') || field === 'price';
    const hasTwins = [...this.columns.values()].some(({ length }) => length > 1);
    if (this.columns.get(field)?.length !== 1 && (isMuddled || hasTwins)) this.sheet.doubted = 'squares';
    return this.place(field);
  }

  warn(field: Field, warning: string): void {
    this.place(field).warn(warning, ({ squares }) => squares.find(({ name }) => name === this.name));
  }

  /** A sum as written. "60.000" is in thousands if the sheet has the like of "1.200", and otherwise asks. */
  sumIn(written: string): number | undefined {
    const [value, { sheet }] = [numberIn(written), this];
    if (value === undefined || !isAmbiguous(written)) return value;
    const holding = (test: (text: string) => boolean): Row | undefined =>
      sheet.rows.find(({ cells }) => cells.some(({ text }) => test(text)));
    if (holding((text) => /^\D*[1-9]\d*\.(?!000)\d{3}\D*$/.test(text))) return value;
    const { number, cells } = holding(isAmbiguous) ?? this.row;
    const { text = written, column } = cells.find((cell) => isAmbiguous(cell.text)) ?? {};
    const choices = { 1: `${numberIn(text)}`, 1000: `${Number(numberIn(text)) / 1000}` };
    const cause = t('{text} could be a small sum or thousands: leave out the point', { text });
    return value / Number(sheet.at(number, column).ask(cause, { choices, guess: '1' }) ?? 1);
  }

  /** A figure that the square cannot do without. */
  amount(field: Field, guess?: number): number | undefined {
    const cells = this.cells(field).filter(({ text }) => !isBlank(text));
    const written = cells[0]?.text ?? '';
    const [value, least] = [this.sumIn(written), /rent|hotel/.test(field) ? 0 : 1];
    const ask = (cause: string, sum = guess): number | undefined =>
      askSum(this.lacking(field), cause, sum, least);
    const about = { field, houses: field.slice(-1), name: this.name, text: quoted(written) };
    if (value === undefined) return ask((written ? NOT_A_NUMBER : NO_FIGURE)(about));
    const other = cells.find((cell) => (this.sumIn(cell.text) ?? value) !== value)?.text;
    if (other)
      return ask(t('two columns give this figure: {written} and {other}', { written, other }), value);
    const { most } = BOARD_RANGES.money;
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const rule = t('must be a whole number from {least} to {most, number}', { least, most });
    return ask(`${this.name}, ${about.text}: ${rule}`, Math.round(Math.abs(value)) || guess);
  }
}
