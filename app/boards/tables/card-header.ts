import { isBlank, nearlySame, tidyText, unCamelled, wordsOf } from '../../shared/boards/names';
import { numberIn } from '../../shared/wording/amounts';
import { meaningsOf } from '../../shared/wording/gloss';
import { usualDeck } from '../../shared/wording/places';
import { soundsLikeACard, type WrittenCard } from '../../shared/wording/understand';
import { cellAt, textAt, type Row } from '../sheets/sheet';
import { matcherOf } from './headings';

const HEADINGS = {
  text: '(?:cards?)?(?:descriptions?|desc|text|message|wording|content|says|quote)|(?:description|text)(?:on)?card',
  label: 'cards?|(?:card)?(?:name|title)|(?:name|title)card',
  action:
    '(?:card|game)?(?:actions?|effects?|result|outcome|instructions?|consequence|command|function)(?:type|description|text|taken)?|whathappens|whatitdoes',
  deckId: 'deckid|iddeck',
  deck: '(?:card)?(?:deck|pile|pack|stack)(?:name|type)?',
  type: '(?:card)?(?:type|kind|category|set|group)(?:card)?',
  amount: '(?:action|money|cash)?(?:amount|value|param|parameter)|money|cash|cost|sum',
  unused: '(?:house|hotel).*|destination|target.*|(?:move|go)?to|tile|square|location|direction|steps|spaces',
  copies: 'copies|quantity|qty|count',
  number: '(?:card)?(?:number|no|num|id)|order|position|index',
};

type CardField = keyof typeof HEADINGS;

const cardFieldOf = matcherOf(HEADINGS);

/** One deck's headings. Decks may stand side by side, each in its own span of columns. */
export interface CardHeader {
  columns: Partial<Record<CardField, number>>;
  /** The row of headings, whether or not they are understood. */
  heading: Row;
  from: number;
  to: number;
  /** The deck whose name heads the column of texts. */
  deck?: string;
}

const FILLER =
  /\b(?:property ?tycoon|cards?|data|decks?|board|list|(?:sheet|table|feuille?|hoja|tabelle) ?\d*|(?:cart[ae]|tarjeta)s?(?: de)?)\b|(?:(?<=schaft|ung|eit|ück|sal)s)?karten?\b|\([^)]*\)/gi;

/** What is left of a title such as "Pot luck card data". */
export const deckTitle = (title: string): string =>
  tidyText(
    unCamelled(title)
      .replace(FILLER, ' ')
      .replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, ''),
  );

/** The deck that a text names in full, with a slip, or in short. */
export function deckNamed(text: string, decks: string[]): string | undefined {
  if (text.length > 100) return undefined;
  const title = deckTitle(text);
  const short = wordsOf(title).join('');
  const parts = wordsOf(title);
  const shortens = (words: readonly string[]): boolean =>
    [...words, words.map(([initial]) => initial).join('')].includes(short) ||
    (parts.length === words.length &&
      parts.every((part, at) => part.length > 2 && words[at].startsWith(part)));
  const isNear = (deck: string): boolean =>
    nearlySame(deck, title) ||
    nearlySame(deck, text) ||
    (wordsOf(deck).length > 1 && shortens(wordsOf(deck)));
  return decks.find((deck) => short && wordsOf(deck).join('') === short) ?? decks.find(isNear);
}

/** Whether a row is a deck's name alone, with cards simply listed beneath it, one in a row. */
export function opensList(rows: Row[], at: number, decks: string[]): boolean {
  const [{ text, column }] = rows[at].cells;
  const list = rows.slice(at, at + 4);
  if (list.some(({ cells }) => cells.length > 1) || soundsLikeACard(text)) return false;
  const isDeck = deckNamed(text, decks) !== undefined || usualDeck(text) >= 0;
  return isDeck && list.some((row) => soundsLikeACard(textAt(row, column)));
}

export function cardHeaders(row: Row, decks: string[]): CardHeader[] {
  if (!row.cells.some(({ text }) => cardFieldOf(text))) return [];
  const cells = row.cells.flatMap(({ text, column }) => {
    const field = cardFieldOf(text);
    const deck = field ? undefined : (deckNamed(text, decks) ?? (usualDeck(text) >= 0 ? text : undefined));
    return field || deck ? [{ column, field, deck }] : [];
  });
  const has = (...fields: CardField[]): boolean => cells.some(({ field }) => field && fields.includes(field));
  const carded = row.cells.some(({ text }) => /^card ?(?:name|title)$/.test(meaningsOf(text)[0]));
  const sure = (has('text') && has('action', 'deck')) || (carded && has('type', 'amount'));
  const cardLike = row.cells.some(({ text }) => numberIn(text) !== undefined || soundsLikeACard(text));
  if (!sure && (cardLike || cells.length * 2 < row.cells.length)) return [];
  const texts = cells.filter(({ field, deck }) =>
    has('text') ? field === 'text' : field === 'label' || (deck && has('action')),
  );
  const plain =
    has('text') && (row.cells.length === cells.length || has('type', 'label', 'amount', 'number'));
  if (texts.length === 0 || !(sure || plain || has('action', 'deck'))) return [];
  // Each deck's columns begin as far before its texts as the first deck's do.
  const lead = texts[0].column - cells[0].column;
  return texts.map(({ column, deck }, at) => {
    const from = at === 0 ? 0 : column - lead;
    const to = at + 1 < texts.length ? texts[at + 1].column - lead : Infinity;
    const others = cells.filter((cell) => cell.column >= from && cell.column < to && cell.column !== column);
    const fields = others.reverse().map((cell) => [cell.field ?? 'unused', cell.column] as const);
    const columns = { ...Object.fromEntries(fields), text: column };
    return { columns, heading: row, from, to, deck };
  });
}

/** The boxed sheets put each text in quotation marks, and sometimes forget one of the pair. */
function unquoted(text: string): string {
  if (/^["“].*["”]$/.test(text) && text.length > 2) return text.slice(1, -1).trim();
  return text.match(/["“”]/g)?.length === 1 ? text.replace(/^["“]|["”]$/, '').trim() : text;
}

/** In a CSV file, a comma in a text with no quotation marks cuts it in two, and pushes the later cells along. */
export function rejoined(row: Row, header: CardHeader): Row {
  const { columns, heading } = header;
  const next = (columns.text ?? 0) + 1;
  const [text, tail] = [cellAt(row, next - 1), cellAt(row, next)?.tail];
  const isCramped = (row.fields ?? 0) > (heading.fields ?? Infinity) || !cellAt(heading, next);
  const isProse = /^. \p{Ll}/u.test(tail ?? '') && !cellAt(heading, next)?.tail;
  if (!text || !tail || !(isCramped || isProse)) return row;
  const cells = row.cells.flatMap((cell) => {
    if (cell === text) return { ...cell, text: tidyText(cell.text + tail) };
    return cell.column < next ? cell : cell.column === next ? [] : { ...cell, column: cell.column - 1 };
  });
  return rejoined({ ...row, cells, fields: (row.fields ?? 1) - 1 }, header);
}

export function writtenCard(row: Row, { columns, heading }: CardHeader): WrittenCard {
  const value = (field: CardField): string =>
    isBlank(textAt(row, columns[field])) ? '' : textAt(row, columns[field]);
  // An action may have slipped into a column with no heading.
  const astray = row.cells.find(({ column, text }) => !cellAt(heading, column) && soundsLikeACard(text));
  const action = value('action') || ('action' in columns && astray?.text) || '';
  const text = unquoted(textAt(row, columns.text));
  return { title: value('label'), text, action, amount: numberIn(value('amount')) };
}
