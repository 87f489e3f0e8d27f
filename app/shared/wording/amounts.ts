// The one reader of sums, for cards, cells and notes. What it cannot read whole is NaN, never a part of itself.

const UNITS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen';
const SMALL = `${UNITS} sixteen seventeen eighteen nineteen`.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = new Map(
  Object.entries({ hundred: 100, k: 1e3, thousand: 1e3, grand: 1e3, m: 1e6, million: 1e6 }),
);

const NUMBER_WORD = `(?:${[...SMALL, ...TENS].join('|')})\\b`;
const SPELLED = `(?:${NUMBER_WORD}|a(?= (?:hundred|thousand|million)\\b))(?:[ -]${NUMBER_WORD}| (?:hundred|thousand|million)\\b(?: and ${NUMBER_WORD})?)*`;
const CODE = 'gbp|usd|eur|aud|cad|nzd|chf|sek|nok|dkk|pln|inr|jpy|kr|zł|rs|dm|ptas?';
/** A program that could not save a pound sign leaves a question mark. */
const SIGN = String.raw`(?:(?:\b(?:us|au?|ca?|nz|hk|r))?\p{Sc}|\b(?:${CODE})\.?) ?|(?<![\p{L}\d])[?\ufffd](?=\d)`;
const UNIT = String.raw`(?:[,.][-–])? ?(?:\p{Sc}(?! ?\d)|(?:${CODE}|pounds?|quid|dollars?|bucks|euros?|rupees?|francs?|mark|pesetas?|pesos?|yen|kron[eo]r)(?!\p{L}))`;
const SPACED = String.raw`\d{1,3}(?: \d{3})+(?:[.,]\d\d)?`;
/** Only a sign, or round hundreds, show that "1 250" is one figure, and not two. */
const DIGITS = String.raw`(?<=\p{Sc} ?)${SPACED}(?!\d)|${SPACED}(?=${UNIT})|(?<!\d )\d{1,3}(?: [05]00)+(?! ?\d)|\d+(?:[,.'’]\d+)*`;

/** A number as people write it, with all that belongs to it. It needs the flags `iu`. */
export const SUM =
  `(?<sign>${SIGN})?(?:(?<digits>${DIGITS})(?: ?(?<scale>${[...SCALES.keys()].join('|')})\\b)?|\\b(?<spelled>${SPELLED}))` +
  `(?:(?<unit>${UNIT})|(?<other> ?(?:%|¢|(?:p|pence|cents?|per ?cent|bn|billion|mil|mn)\\b)|(?!x\\b)[a-z]+))?`;

function spelledValue(words: string): number {
  let [total, part] = [0, 0];
  for (const word of words.toLowerCase().split(/[ -](?:and )?/)) {
    const value = word === 'a' ? 1 : TENS.includes(word) ? TENS.indexOf(word) * 10 + 20 : SMALL.indexOf(word);
    if (word === 'hundred') part *= 100;
    else if (value < 0) [total, part] = [total + part * Number(SCALES.get(word)), 0];
    // "Two fifty" is not fifty-two.
    else part = part % (value < 10 ? 10 : 100) === 0 ? part + value : NaN;
  }
  return total + part;
}

/** Money is whole pounds, so 1.200 is not a fraction, unless it counts thousands or millions. */
function digitsValue(digits: string, scale = 1): number {
  const grouped = /^([1-9]\d{0,2}([,.'’ ])\d{3}(?:\2\d{3})*)(?:[.,](\d{1,2}))?$/.exec(digits);
  if (grouped) return scale > 1 ? NaN : Number(`${grouped[1].replace(/\D/g, '')}.${grouped[3] ?? 0}`);
  const isDecimal = /^\d+(?:\.\d+|,\d{1,2})?$/.test(digits);
  return isDecimal ? Number(`${digits.replace(',', '.')}e${Math.log10(scale)}`) : NaN;
}

/** The value of a match of `SUM`. */
export function valueOf({ digits, scale, spelled, other }: Partial<Record<string, string>>): number {
  if (other) return NaN;
  return digits ? digitsValue(digits, SCALES.get(`${scale}`.toLowerCase())) : spelledValue(spelled ?? '');
}

/** With the Arabic, Persian and Devanagari digits as ours. */
export const plainDigits = (text: string): string =>
  text.normalize('NFKC').replace(/[٠-٩۰-۹०-९]/g, (digit) => `${(digit.charCodeAt(0) % 0x966) % 16}`);

const WHOLE_CELL = new RegExp(`^${SUM}$`, 'iu');
const ANYWHERE = new RegExp(SUM, 'giu');

/** The figure in a cell that holds nothing else but a currency or a sign. */
export function numberIn(text: string): number | undefined {
  if (!/\p{Nd}/u.test(text)) return undefined;
  const [, currency, sign, rest] =
    /^(\p{Sc}?) ?([-−+]?) ?(.*?)(?:[.,]-| ?F)?$/su.exec(plainDigits(text)) ?? [];
  const groups = WHOLE_CELL.exec(currency + rest.replace(/^(?=\d+ \d)/, '£'.slice(currency.length)))?.groups;
  const value = /^\d+(?:\.\d+)?e\+?\d+$/i.test(rest) ? Number(rest) : groups ? valueOf(groups) : NaN;
  return Number.isNaN(value) ? undefined : /[-−]/.test(sign) ? -value : value;
}

/** Every figure in a sentence or a list. In "2,10,30" the commas part figures. */
export function numbersIn(text: string): number[] {
  const parted = plainDigits(text).replace(/\d+(?:,\d+){2,}/g, (run) =>
    Number.isNaN(digitsValue(run)) || run.split(',').length > 3 ? run.replaceAll(',', ';') : run,
  );
  return [...parted.matchAll(ANYWHERE)].flatMap(({ groups }) => (groups?.digits ? valueOf(groups) : []));
}

/** A text in which the board's own sign, such as "M" or "円", is one that is read. */
export function withKnownSign(text: string, sign = '£'): string {
  const plain = text.replace(/[\u2066-\u2069]/g, '');
  if (/^\p{Sc}$/u.test(sign)) return plain;
  const own = sign.replace(/[$.]/g, '\\$&');
  const beside = String.raw`(?<![\p{L}\d])${own}\s?(?=\d)|(?<=\d)\s?${own}(?![\p{L}\d])`;
  return plain.replace(new RegExp(beside, 'gu'), '¤');
}

/** "60.000" is sixty in Britain and sixty thousand in Germany, and either could be a price. */
export const isAmbiguous = (text: string): boolean => /^\D*\d{2,3}\.000\D*$/.test(text);
