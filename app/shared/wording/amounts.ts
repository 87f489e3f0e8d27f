/** Digits with their separators: 1200, 1,200, 1 200, 1.200,00. */
export const FIGURE = String.raw`\d{1,3}(?:[,.' ]\d{3}(?!\d))+(?:[.,]\d{1,2}(?!\d))?|\d+(?:\.\d+|,\d{1,2}(?![\d,]))?`;

/** A pound sign is one of these too, once it has been through the wrong encoding. */
const CURRENCY = /\p{Sc}|\b(?:gbp|usd|eur|pounds?|quid|dollars?|euros?)\b|^gbp|gbp$|^[?'úœÂŁЈ拢]|[.,]-$/giu;
const DIGIT_ZEROS = [0x660, 0x6f0, 0x966];

export function plainDigits(text: string): string {
  return text.normalize('NFKC').replace(/[\u0660-\u0669\u06f0-\u06f9\u0966-\u096f]/g, (digit) => {
    const code = digit.charCodeAt(0);
    return String(code - (DIGIT_ZEROS.findLast((zero) => zero <= code) ?? 0));
  });
}

/** The value of a figure, or nothing if it is not one. Money is whole pounds, so 1.200 is not a fraction. */
export function figureValue(figure: string): number | undefined {
  const grouped = /^([1-9]\d{0,2}(?:([,.'’ ])\d{3})(?:\2\d{3})*)(?:[.,](\d{1,2}))?$/.exec(figure);
  if (grouped) return Number(`${grouped[1].replace(/\D/g, '')}.${grouped[3] ?? 0}`);
  return /^\d+(?:\.\d+|,\d{1,2})?(?:e\+?\d+)?$/i.test(figure) ? Number(figure.replace(',', '.')) : undefined;
}

/** The number in a cell that holds nothing else but a currency or a sign. */
export function numberIn(text: string): number | undefined {
  const bare = plainDigits(text).replace(CURRENCY, '').trim();
  const value = figureValue(bare.replace(/^[-−+] ?/, ''));
  return value !== undefined && /^[-−]/.test(bare) ? -value : value;
}

/** "60.000" is sixty in Britain and sixty thousand in Germany, and either could be a price. */
export function isAmbiguous(text: string): boolean {
  return /^\D*\d{2,3}\.000\D*$/.test(text);
}

/** Every number in a sentence. */
export function numbersIn(text: string): number[] {
  const figures = plainDigits(text).match(new RegExp(FIGURE, 'g')) ?? [];
  return figures.flatMap((figure) => figureValue(figure) ?? []);
}

/** "2, 10, 30, 90" and "25/50/100/200", where a space or a comma parts figures and never groups digits. */
export function listIn(text: string): number[] {
  const parted = /[;/|]|, /.test(text) ? text.replace(/(?<=\d),(?=\d{3}\b)/g, '') : text;
  return (parted.match(/\d+/g) ?? []).map(Number);
}
