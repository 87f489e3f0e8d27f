import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { isBlank, keyOf, nearlySame, quoted, tidyText, unCamelled, wordsOf } from '../../shared/boards/names';
import { groupBy } from '../../shared/collections';
import { t } from '../../shared/language';
import { numberIn } from '../../shared/wording/amounts';
import { usualDeck } from '../../shared/wording/places';
import { soundsLikeACard } from '../../shared/wording/understand';
import { cellAt, textAt, unreadable, type Cell, type Row, type Sheet } from '../sheets/sheet';
import { cardFieldOf, isNotesTitle, mayHead, type CardField } from './headings';
import { stemOf, type Pile } from './parts';

/** A row of headings, or the title of a plain list, with the columns that it gives. */
type Layout = Partial<Record<CardField | 'named', number>> & { heading: Row; text: number };
/** A card's row, with the deck of the title above it. */
type CardRow = Row & { table: Layout; title?: string };

const MAX_TITLES = 3;
const FILLER =
  /\b(?:property ?tycoon|cards?|data|decks?|board|list|(?:sheet|table|feuille?|hoja|tabelle) ?\d*|(?:cart[ae]|tarjeta)s?(?: de)?|karten?)\b|\([^)]*\)/gi;

/** What is left of a title such as "Pot luck card data". */
const deckTitle = (title: string): string =>
  tidyText(unCamelled(title).replace(FILLER, ' ')).replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, '');

/** The deck that a text names in full, with a slip, or in short. "Glückskarten" are for the "Glücksfeld". */
export function deckNamed(text: string, decks: string[]): string | undefined {
  const parts = text.length > 100 ? [] : wordsOf(deckTitle(text));
  const stem = (words: readonly string[]): string => words.join('').replace(/s?(?:karten?|feld)?$/, '');
  const shortens = (words: readonly string[]): boolean =>
    [...words, words.map(([initial]) => initial).join('')].includes(parts.join('')) ||
    (parts.length === words.length && parts.every((part, at) => part[2] && words[at].startsWith(part)));
  const isNear = (deck: string): unknown =>
    nearlySame(deck, parts.join(' ')) || (wordsOf(deck)[1] && shortens(wordsOf(deck)));
  const same = decks.find((deck) => keyOf(deck) === keyOf(text));
  return (
    same ?? decks.find((deck) => stem(parts) && stem(wordsOf(deck)) === stem(parts)) ?? decks.find(isNear)
  );
}

/** The name of a deck that the board draws from, or that boards usually have. */
const deckIn = (text: string, decks: string[]): string | undefined =>
  deckNamed(text, decks) ?? (usualDeck(text) >= 0 ? deckTitle(text) || text : undefined);

/** The deck that the nearest title names, or else a `label` of the sheet. Failing those, a short title is its name. */
function titleAmong(titles: string[], labels: string[], decks: string[]): string | undefined {
  const mentioned = (text: string): string | undefined => {
    const [deck, other] = decks.filter((one) => keyOf(one)[3] && keyOf(text).includes(keyOf(one)));
    return deckIn(text, decks) ?? (other ? undefined : deck);
  };
  const short = [...titles, labels[0] ?? ''].map(deckTitle).find((one) => one && wordsOf(one).length <= 5);
  return [...titles, ...labels].map(mentioned).find(Boolean) ?? short;
}

function tableOf(heading: Row | undefined, decks: string[]): Layout | undefined {
  if (!heading || !mayHead(heading)) return undefined;
  const { cells } = heading;
  const known = cells.flatMap(({ text, column }) => {
    const field = cardFieldOf(text) ?? (deckIn(text, decks) && 'named');
    return field ? [[field, column] as const] : [];
  });
  const table: Partial<Layout> = Object.fromEntries(known.reverse());
  const isOrdered = 'action' in table || 'deck' in table;
  const text = table.text ?? table.cardName ?? (isOrdered ? (table.label ?? table.named) : undefined);
  const isSure = 'text' in table ? isOrdered : 'cardName' in table && known.length > 1;
  const isPlain = cells.every((cell) => numberIn(cell.text) === undefined && !soundsLikeACard(cell.text));
  if (text === undefined || !(isSure || (isPlain && known.length * 2 >= cells.length))) return undefined;
  return { ...table, heading, text, label: 'text' in table ? (table.cardName ?? table.label) : undefined };
}

/** The table that a row heads or, if it `mayList` them, the cards that follow a deck's name, one in a row. */
export function cardsAt(rows: Row[], at: number, mayList: boolean, decks: string[] = []): Layout | undefined {
  const [heading, { column }] = [rows[at], rows[at].cells[0]];
  const lone = ({ cells, isMargin }: Row): string => (cells[1] || isMargin ? '' : cells[0].text);
  const [title, ...cards] = rows.slice(at, at + 4).map(lone);
  const isList = mayList && title && cards[0] && deckIn(title, decks) && cards.some(soundsLikeACard);
  return isList ? { heading, text: column, named: column } : tableOf(heading, decks);
}

/** In a CSV file, a comma in a text with no quotation marks cuts it in two, and pushes the later cells along. */
function rejoined(row: Row, table: Layout): Row {
  const after = table.text + 1;
  const [text, tail, next] = [cellAt(row, after - 1), cellAt(row, after)?.tail, cellAt(table.heading, after)];
  const isCramped = (row.fields ?? 0) > (table.heading.fields ?? Infinity) || !next;
  if (!text || !tail || !(isCramped || (/^. \p{Ll}/u.test(tail) && !next.tail))) return row;
  const cells = row.cells.flatMap((cell) => {
    if (cell === text) return { ...cell, text: tidyText(cell.text + tail) };
    return cell.column < after ? cell : cell.column === after ? [] : { ...cell, column: cell.column - 1 };
  });
  return rejoined({ ...row, cells, fields: (row.fields ?? 1) - 1 }, table);
}

/** Takes the rows that are headings, titles or cards. A lone cell may be a title, a note, or a card with no action. */
function cardRowsOf(sheet: Sheet, rows: Row[], decks: string[]): CardRow[] {
  const cardRows: CardRow[] = [];
  /** They count as read only once a card stands under them. */
  const headings: Cell[] = [];
  let table: Layout | undefined, title: string | undefined;
  /** The lone cells since the last card. */
  let asides: Cell[] = [];
  for (const [at, row] of rows.entries()) {
    const opened = cardsAt(rows, at, !table, decks);
    const inTable = row.cells.filter(({ column }) => Object.values(table ?? {}).includes(column));
    const [cell, isApart] = [inTable[0] ?? row.cells[0], row.number > (rows[at - 1]?.number ?? 0) + 1];
    const isLone = table ? inTable.length < 2 : row.cells.length <= 2;
    const isAside = isLone && !soundsLikeACard(cell.text) && !/^["“]/.test(cell.text);
    const named = table && isAside && deckIn(cell.text, decks);
    const isNote = isLone && [asides[0], isAside && cell].some((one) => one && isNotesTitle(one.text));
    const isRemark = isAside && (tableOf(rows[at + 1], decks) ?? (isApart && table?.action !== undefined));
    if (opened) {
      const titles = asides.slice(-MAX_TITLES).reverse();
      const labels = table ? [] : [sheet.name ?? '', stemOf(sheet.file)];
      title = titleAmong([textAt(row, opened.named), ...titles.map(({ text }) => text)], labels, decks);
      headings.push(...row.cells, ...titles);
      [table, asides] = [opened, []];
    } else if (named) {
      headings.push(...row.cells);
      [title, asides] = [named, [cell]];
    } else if (table && !isNote && !isRemark && (cellAt(row, table.text) ?? cellAt(row, table.action))) {
      sheet.take([...headings.splice(0), ...row.cells]);
      cardRows.push({ ...rejoined(row, table), table, title });
      asides = [];
    } else if (isAside) asides.push(cell);
    else if (!table) asides = [];
  }
  return cardRows;
}

/** The boxed sheets put each text in quotation marks, and sometimes forget one of the pair. */
function unquoted(text: string): string {
  if (/^["“].*["”]$/.test(text) && text.length > 2) return text.slice(1, -1).trim();
  return text.match(/["“”]/g)?.length === 1 ? text.replace(/^["“]|["”]$/, '').trim() : text;
}

function cardsInRow(sheet: Sheet, row: CardRow): Pile['cards'] {
  const { table, cells, number } = row;
  const value = (column?: number): string => (isBlank(textAt(row, column)) ? '' : textAt(row, column));
  const used = [table.text, table.action, table.amount];
  const broken = cells.find((cell) => cell.broken && used.includes(cell.column));
  if (broken) sheet.at(number, broken.column).refuse(unreadable(broken));
  // An action may have slipped into a column with no heading.
  const astray = cells.find(({ column, text }) => !cellAt(table.heading, column) && soundsLikeACard(text));
  const card = {
    title: value(table.label),
    text: unquoted(textAt(row, table.text)),
    action: value(table.action) || ('action' in table && astray?.text) || '',
    amount: numberIn(value(table.amount)),
    place: sheet.at(number, cellAt(row, table.action)?.column ?? table.text),
  };
  const written = textAt(row, table.copies) || '1';
  const length = numberIn(written) ?? NaN;
  if (Number.isInteger(length) && length >= 0 && length <= BOARD_LIMITS.cardsInDeck)
    return Array.from({ length }, () => card);
  const cause = t('{text} is not a number of copies', { text: quoted(written) });
  return sheet.at(number, table.copies).refuse(cause) ?? [];
}

/** A table's cards, titled by any column that is headed as their decks' or holds only such names. */
function decked(cardRows: CardRow[], decks: string[]): CardRow[] {
  const [{ table }] = cardRows;
  const cells = cardRows.flatMap((row) => row.cells).filter(({ column }) => column !== table.text);
  const holdsDecks = (list: Cell[]): boolean =>
    list.length * 2 > cardRows.length && list.every(({ text }) => deckIn(text, decks));
  const deckColumn =
    table.deck ?? [...groupBy(cells, ({ column }) => column).values()].find(holdsDecks)?.[0].column;
  let carried = '';
  return cardRows.map((row) => {
    carried = textAt(row, deckColumn) || carried;
    const title = ('deck' in table ? carried : (deckNamed(carried, decks) ?? carried)) || row.title;
    return { ...row, cells: row.cells.filter(({ column }) => column !== deckColumn), title };
  });
}

/** Decks may stand side by side. Each one's columns begin as far before its texts as the first's do. */
function spansOf(rows: Row[], decks: string[]): Row[][] {
  const textsIn = (row: Row): Cell[] =>
    row.cells.filter(({ text }) => mayHead(row) && cardFieldOf(text) === 'text');
  const isNames = ({ cells }: Row): unknown => cells[1] && cells.every(({ text }) => deckIn(text, decks));
  const split = rows.find((row) => textsIn(row)[1]) ?? rows.find((row) => !row.isMargin && isNames(row));
  if (!split) return [rows];
  const texts = isNames(split) ? split.cells : textsIn(split);
  const edges = texts.map(({ column }, at) => at && column - texts[0].column + split.cells[0].column);
  return edges.map((from, at) => {
    const isWithin = ({ column }: Cell): boolean => column >= from && column < (edges[at + 1] ?? Infinity);
    return rows.map((row) => ({ ...row, cells: row.cells.filter(isWithin) })).filter(({ cells }) => cells[0]);
  });
}

/** Takes the decks out of a sheet. `decks` are the names that they are likely to have. */
export function findPiles(sheet: Sheet, decks: string[]): Pile[] {
  const cardRows = spansOf(sheet.rest, decks).flatMap((rows) => cardRowsOf(sheet, rows, decks));
  const titled = [...groupBy(cardRows, ({ table }) => table).values()].flatMap((list) => decked(list, decks));
  return [...groupBy(titled, ({ title, table }) => (title ? keyOf(title) : table)).values()].map((list) => {
    const [{ title: name, number, table }] = list;
    const cards = list.flatMap((row) => cardsInRow(sheet, row));
    return { name, id: cellAt(list[0], table.deckId)?.text, place: sheet.at(number), cards };
  });
}
