/** "1,500", to the nearest whole. Written out, since `Intl` is slow to start and follows the machine's language. */
export function inFigures(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "£1,500", "−£20". */
export function pounds(amount: number): string {
  return `${Math.round(amount) < 0 ? '−' : ''}£${inFigures(Math.abs(Math.round(amount)))}`;
}

/** "12.5%", from a share of 1. */
export function percent(share: number, places = 1): string {
  return `${(share * 100).toFixed(places)}%`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: string[]): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} and ${items[items.length - 1]}`;
}

/** "1 house", "2 houses". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Right-to-left letters, and the marks that turn text round. */
const TURNS_TEXT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;
const ISOLATES = /[\u2066-\u2069]/g;

/** A name as it goes into a sentence. Left bare, one that runs from right to left turns "£1,700" into "1,700£". */
export function isolated(name: string): string {
  return TURNS_TEXT.test(name) ? `\u2068${name.replace(ISOLATES, '')}\u2069` : name;
}
