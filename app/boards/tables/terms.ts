import { BACKDROPS, signOf } from '@property-tycoon/engine/rules';
import { withBackdropOf } from '../../shared/boards/backdrop';
import { quoted } from '../../shared/boards/names';
import { termsOf, type Terms } from '../../shared/boards/terms';
import { phrase, t } from '../../shared/language';
import { boardShape } from '../../shared/schemas/engine';
import { isAmbiguous, numberIn, numbersIn, withKnownSign } from '../../shared/wording/amounts';
import { means } from '../../shared/wording/gloss';
import type { Place } from '../sheets/report';
import type { Sheet } from '../sheets/sheet';
import { labelOf } from './headings';
import type { SquareRow } from './square-row';

type Labels = Partial<Record<string, { text: string; place: Place }>>;

const RULES = {
  currency: phrase('a currency is a sign or up to four letters, such as € or kr, so {text} is not used'),
  currencySide: phrase('the side is "before" or "after", so {text} is not used'),
  salary: phrase('the salary is one figure, so {text} is not used'),
  bail: phrase('the bail is one figure, so {text} is not used'),
  backdrop: phrase('there is no backdrop called {text}, so it is not used'),
};

/** Takes the rows that are a label and its value, but for those of rents, which are notes. */
export function findLabels(sheets: Sheet[]): Labels {
  const labels: Labels = {};
  for (const sheet of sheets)
    for (const { number, cells } of sheet.rest) {
      const label = cells.length === 2 && labelOf(cells[0].text);
      if (!label || label in labels || label === 'station' || label === 'utility') continue;
      labels[label] = { text: cells[1].text, place: sheet.at(number, cells[1].column) };
      sheet.take(cells);
    }
  return labels;
}

/** Labelled cells settle these. Failing them, a sign that every price carries is the currency, and Go's row gives the salary. */
export function readTerms(labels: Labels, rows: SquareRow[], go: SquareRow | undefined): Terms {
  const read = <Value>(label: keyof typeof RULES, parse: (text: string) => Value): Value | undefined => {
    const value = labels[label] && parse(labels[label].text);
    if (value === undefined) labels[label]?.place.warn(RULES[label]({ text: quoted(labels[label].text) }));
    return value;
  };
  const among = <Word extends string>(words: readonly Word[], text: string): Word | undefined =>
    words.find((word) => means(text, RegExp(`\\b${word}$`)));
  const prices = rows.flatMap((row) => row.texts('price')).filter((text) => numberIn(text));
  const signs = new Set(prices.map((text) => /[A-Z]{0,2}\p{Sc}|kr|zł|Rs|CHF|DM|\bF\b/u.exec(text)?.[0]));
  const [sign] = signs.size === 1 ? signs : [];
  const currency =
    read('currency', (text) => boardShape.shape.currency.safeParse(text).data) ?? signOf({ currency: sign });
  const sum = (text: string): number | undefined =>
    isAmbiguous(text) ? undefined : numberIn(withKnownSign(text, currency));
  const salary = read('salary', sum);
  const fields = ['action', 'amount', 'tax', 'price', 'rent'] as const;
  const field = fields.find((one) => /\d\d/.test(go?.text(one) ?? '')) ?? 'action';
  const [onGo, ...others] = new Set(numbersIn(withKnownSign(go?.text(field) ?? '', currency)));
  const isPlain = Number.isInteger(onGo) && others.length === 0;
  if (onGo !== undefined && !(isPlain && onGo === (salary ?? onGo)))
    go?.warn(field, t('this is not taken as the salary: that goes in a cell beside one that says "Salary"'));
  const written = read('currencySide', (text) => among(['before', 'after'] as const, text));
  const side = written ?? (sign && prices[0].endsWith(sign) ? 'after' : undefined);
  const [bail, backdrop] = [read('bail', sum), read('backdrop', (text) => among(BACKDROPS, text))];
  const terms = { currency, currencySide: side, salary: salary ?? (isPlain ? onGo : undefined), bail };
  if (!labels.name || labels.backdrop) return termsOf({ ...terms, backdrop });
  // A workbook exported at version 2 has every label but the backdrop, and says "before" though no side was chosen.
  const isUnchosen = side === 'before' && labels.currency && labels.salary && labels.bail;
  const old = { ...terms, name: labels.name.text, currencySide: isUnchosen ? undefined : side };
  return termsOf(withBackdropOf(2, old));
}
