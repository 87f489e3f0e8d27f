import { BACKDROPS, signOf } from '@property-tycoon/engine/rules';
import { quoted } from '../../shared/boards/names';
import { termsOf, type Terms } from '../../shared/boards/terms';
import { phrase, t } from '../../shared/language';
import { boardShape } from '../../shared/schemas/engine';
import { isAmbiguous, numberIn, numbersIn, withKnownSign } from '../../shared/wording/amounts';
import { means } from '../../shared/wording/gloss';
import type { Place } from '../sheets/report';
import type { Row, Sheet } from '../sheets/sheet';
import { labelOf } from './headings';
import type { SquareRow } from './square-row';

const RULES = {
  currency: phrase('a currency is a sign or up to four letters, such as € or kr, so {text} is not used'),
  currencySide: phrase('the side is "before" or "after", so {text} is not used'),
  salary: phrase('the salary is one figure, so {text} is not used'),
  bail: phrase('the bail is one figure, so {text} is not used'),
  backdrop: phrase('there is no backdrop called {text}, so it is not used'),
};

/** A row that is a label and its value is no square, even in the table's columns. */
export const labelIn = ({ cells }: Row): string | undefined =>
  cells.length === 2 ? labelOf(cells[0].text) : undefined;

/** The cell beside a label. */
export function labelled(sheets: Sheet[], label: string): { text: string; place: Place } | undefined {
  for (const sheet of sheets) {
    const row = sheet.rest.find((one) => labelIn(one) === label);
    if (row) return { text: row.cells[1].text, place: sheet.at(row.number, row.cells[1].column) };
  }
  return undefined;
}

/** The sign that every price carries, if they all carry one. */
function currencyOfPrices(rows: SquareRow[]): Terms {
  const prices = rows.flatMap((row) => row.texts('price')).filter((text) => numberIn(text));
  const signs = new Set(prices.map((text) => /[A-Z]{0,2}\p{Sc}|kr|zł|Rs|CHF|DM|\bF\b/u.exec(text)?.[0]));
  const [currency] = signs;
  if (signs.size !== 1 || !currency) return {};
  return { currency, currencySide: prices[0].endsWith(currency) ? 'after' : undefined };
}

/** Labelled cells settle these. Failing them, the prices give the currency, and Go's row the salary. */
export function readTerms(sheets: Sheet[], rows: SquareRow[], go: SquareRow | undefined): Terms {
  const read = <Value>(label: keyof typeof RULES, parse: (text: string) => Value): Value | undefined => {
    const cell = labelled(sheets, label);
    const value = cell && parse(cell.text);
    if (cell && value === undefined) cell.place.warn(RULES[label]({ text: quoted(cell.text) }));
    return value;
  };
  const among = <Word extends string>(words: readonly Word[], text: string): Word | undefined =>
    words.find((word) => means(text, RegExp(`\\b${word}$`)));
  const priced = currencyOfPrices(rows);
  const currency =
    read('currency', (text) => boardShape.shape.currency.safeParse(text).data) ?? signOf(priced);
  const side = read('currencySide', (text) => among(['before', 'after'] as const, text));
  const inPounds = (text: string): string => withKnownSign(text, currency);
  const sum = (text: string): number | undefined =>
    isAmbiguous(text) ? undefined : numberIn(inPounds(text));
  const salary = read('salary', sum);
  const fields = ['action', 'amount', 'tax', 'price', 'rent'] as const;
  const field = fields.find((one) => /\d\d/.test(go?.text(one) ?? '')) ?? 'action';
  const [onGo, ...others] = new Set(numbersIn(inPounds(go?.text(field) ?? '')));
  const isPlain = Number.isInteger(onGo) && others.length === 0;
  if (onGo !== undefined && !(isPlain && onGo === (salary ?? onGo)))
    go?.warn(field, t('this is not taken as the salary: that goes in a cell beside one that says "Salary"'));
  const [currencySide, bail] = [side ?? priced.currencySide, read('bail', sum)];
  const backdrop = read('backdrop', (text) => among(BACKDROPS, text));
  return termsOf({ currency, currencySide, salary: salary ?? (isPlain ? onGo : undefined), bail, backdrop });
}
