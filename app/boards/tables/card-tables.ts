import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { keyOf, quoted, wordsOf } from '../../shared/boards/names';
import { groupBy } from '../../shared/collections';
import { t } from '../../shared/language';
import { numberIn } from '../../shared/wording/amounts';
import { usualDeck } from '../../shared/wording/places';
import { soundsLikeACard } from '../../shared/wording/understand';
import { cellAt, textAt, unreadable, type Cell, type Row, type Sheet } from '../sheets/sheet';
import { opensNotes } from './board-table';
import {
  cardHeaders,
  deckNamed,
  deckTitle,
  opensList,
  rejoined,
  writtenCard,
  type CardHeader,
} from './card-header';
import { stemOf, type Pile } from './parts';

/** One deck's columns of a sheet. `decks` are the names that a deck is likely to have. */
type Table = CardHeader & { sheet: Sheet; decks: string[] };
/** A card's row, with the deck of the title above it. */
type Entry = Row & { deck?: string };

const TITLE = /\b(?:cards?|deck)(?: data| list)?\W*$|^deck\b|\bdata$/i;

function cardsOf(row: Row, table: Table): Pile['cards'] {
  const { columns, sheet } = table;
  const used = [columns.text, columns.action, columns.amount];
  const broken = row.cells.find((cell) => cell.broken && used.includes(cell.column));
  if (broken) sheet.at(row.number, broken.column).refuse(unreadable(broken));
  const written = textAt(row, columns.copies) || '1';
  const copies = numberIn(written) ?? NaN;
  const place = sheet.at(row.number, cellAt(row, columns.action)?.column ?? columns.text);
  if (Number.isInteger(copies) && copies >= 0 && copies <= BOARD_LIMITS.cardsInDeck)
    return Array.from({ length: copies }, () => ({ ...writtenCard(row, table), place }));
  const cause = t('{text} is not a number of copies', { text: quoted(written) });
  return sheet.at(row.number, columns.copies).refuse(cause) ?? [];
}

/** The column that says which deck each card is in: by its heading, or since it holds the decks' names. */
function deckColumnOf(entries: Entry[], { columns, decks }: Table): number | undefined {
  const cells = entries.flatMap((row) => row.cells).filter(({ column }) => column !== columns.text);
  const isDeck = ({ text }: Cell): unknown => deckNamed(text, decks) ?? usualDeck(text) >= 0;
  const lists = [...groupBy(cells, ({ column }) => column)];
  const named = lists.find(([, list]) => list.length * 2 > entries.length && list.every(isDeck));
  const types = new Set(entries.flatMap((row) => keyOf(textAt(row, columns.type)) || []));
  const typed = 'action' in columns && types.size === 2 && !entries.some(({ deck }) => deck);
  return columns.deck ?? named?.[0] ?? (typed ? columns.type : undefined);
}

function pilesOf(entries: Entry[], table: Table): Pile[] {
  const { columns, decks, sheet } = table;
  const deckColumn = deckColumnOf(entries, table);
  let carried = '';
  const decked = entries.map((row): Entry => {
    carried = textAt(row, deckColumn) || carried;
    const deck = ('deck' in columns ? carried : (deckNamed(carried, decks) ?? carried)) || row.deck;
    return { ...row, cells: row.cells.filter(({ column }) => column !== deckColumn), deck };
  });
  const numberOf = (row: Row): number => numberIn(textAt(row, columns.number)) ?? NaN;
  return [...groupBy(decked, ({ deck }) => keyOf(deck ?? '')).values()].map((rows) => {
    if (rows.every((row) => numberOf(row) >= 0)) rows.sort((a, b) => numberOf(a) - numberOf(b));
    const [first, cards] = [rows[0], rows.flatMap((row) => cardsOf(row, table))];
    const id = cellAt(first, columns.deckId)?.text;
    return { name: first.deck, id, sheet, place: sheet.at(first.number), cards };
  });
}

/** The deck that the rows above a table name, or else its `labels`: the names of its sheet and file. */
function titleOf(above: Row[], labels: string[], decks: string[]): string | undefined {
  const titles = above.flatMap(({ cells }) => (cells.length <= 2 ? (cells[0]?.text ?? []) : [])).reverse();
  const mentioned = (text: string): string | undefined => {
    const within = decks.filter((deck) => keyOf(deck).length > 3 && keyOf(text).includes(keyOf(deck)));
    return deckNamed(text, decks) ?? (new Set(within.map(keyOf)).size === 1 ? within[0] : undefined);
  };
  const plausible = [...titles, labels[0] ?? '']
    .map(deckTitle)
    .find((one) => one && wordsOf(one).length <= 5);
  return [...titles, ...labels].map(mentioned).find(Boolean) ?? plausible;
}

/** The rows under a heading that are cards. A lone cell may be a deck's title, a note, or a card with no action. */
function entriesOf(body: Row[], table: Table, followed: boolean): Entry[] {
  const { columns, decks, sheet, heading } = table;
  const withActions = body.some((row) => cellAt(row, columns.action));
  const entries: Entry[] = [];
  let [deck, inNotes] = [table.deck, false];
  for (const row of body.filter(({ cells }) => cells.length > 0)) {
    const [text, action] = [textAt(row, columns.text), textAt(row, columns.action)];
    if (!text || !action) {
      const headed = row.cells.filter(({ column }) => Object.values(columns).includes(column));
      const lone = row.cells.length === 1 || headed.length === 1 ? (headed[0] ?? row.cells[0]).text : '';
      const aside = lone !== '' && !soundsLikeACard(text);
      const isTitle = aside && (TITLE.test(lone) || usualDeck(lone) >= 0);
      const titled = deckNamed(lone, decks) ?? (isTitle ? deckTitle(lone) : undefined);
      inNotes = titled === undefined && (inNotes || opensNotes(row));
      deck = titled || deck;
      const nextTitle = aside && followed && row === body.at(-1) && !/^["“]/.test(lone);
      if (titled !== undefined || inNotes || nextTitle || (!text && !action)) continue;
      if (aside && withActions && row.number > (entries.at(-1) ?? heading).number + 1) {
        const place = sheet.at(row.number, row.cells[0].column);
        place.warn(t('{text} is taken to be a note, not a card', { text: quoted(lone) }));
        continue;
      }
    }
    entries.push({ ...row, deck });
  }
  return entries;
}

function listedPiles(rows: Row[], sheet: Sheet, decks: string[]): { piles: Pile[]; entries: Entry[] } {
  const start = rows.findIndex((_, at) => opensList(rows, at, decks));
  if (start < 0) return { piles: [], entries: [] };
  const end = rows.findIndex(({ cells }, at) => at > start && cells.length > 1);
  const body = rows.slice(start, end < 0 ? undefined : end);
  const columns = { text: body[0].cells[0].column };
  const table = { columns, heading: body[0], from: 0, to: Infinity, sheet, decks };
  const entries = entriesOf(body, table, false);
  return { piles: pilesOf(entries, table), entries };
}

/** Takes the decks out of a sheet. */
export function findPiles(sheet: Sheet, decks: string[]): Pile[] {
  const rows = sheet.rest;
  const used = new Set<number>();
  const starts = [...rows.keys()].filter((at) => cardHeaders(rows[at], decks).length > 0);
  const found = starts.flatMap((at, index) =>
    cardHeaders(rows[at], decks).flatMap((header, _, beside) => {
      const { from, to } = header;
      const span = (row: Row): Row => ({
        ...row,
        cells: row.cells.filter(({ column }) => column >= from && column < to),
      });
      const near = rows.slice(Math.max(at - 3, (starts[index - 1] ?? -1) + 1), at);
      const above = near.filter(({ number }) => !used.has(number) || from > 0).map(span);
      const labels = starts.length + beside.length === 2 ? [sheet.name ?? '', stemOf(sheet.file)] : [];
      const table = { ...header, sheet, decks, deck: header.deck ?? titleOf(above, labels, decks) };
      const body = rows.slice(at + 1, starts[index + 1]).map((row) => span(rejoined(row, header)));
      const entries = entriesOf(body, table, at !== starts.at(-1));
      for (const { number } of entries) used.add(number);
      return pilesOf(entries, table);
    }),
  );
  const listed = listedPiles(starts.length > 0 ? [] : rows, sheet, decks);
  for (const { number } of listed.entries) used.add(number);
  sheet.rest = rows.filter(({ number }) => !used.has(number));
  return [...found, ...listed.piles];
}
