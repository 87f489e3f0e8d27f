import { BOARD_LIMITS } from '../../shared/board-limits';
import { isBlank, keyOf, quoted, wordsOf } from '../../shared/boards/names';
import { groupBy } from '../../shared/collections';
import { numberIn } from '../../shared/wording/amounts';
import { soundsLikeACard, type WrittenCard } from '../../shared/wording/understand';
import type { Report } from '../sheets/report';
import { cellAt, placeOf, type Cell, type Row, type Sheet } from '../sheets/sheet';
import { opensNotes } from './board-table';
import { cardHeaders, deckNamed, deckTitle, type CardField, type CardHeader } from './card-header';
import { stemOf, type Pile } from './parts';

interface Entry {
  row: Row;
  /** From the title above it. */
  deck: string | undefined;
}

const TITLE = /\b(?:cards?|deck)(?: data| list)?\W*$|^deck\b|\bdata$/i;

/** The boxed sheets put each text in quotation marks, and sometimes forget one of the pair. */
function unquoted(text: string): string {
  if (/^["“].*["”]$/.test(text) && text.length > 2) return text.slice(1, -1).trim();
  return text.match(/["“”]/g)?.length === 1 ? text.replace(/^["“]|["”]$/, '').trim() : text;
}

function writtenCard(row: Row, { columns, headed }: CardHeader, deckColumn: number | undefined): WrittenCard {
  const value = (field: CardField): string => {
    const text = columns.get(field) === deckColumn ? '' : (cellAt(row, columns.get(field))?.text ?? '');
    return isBlank(text) ? '' : text;
  };
  const figure = (field: CardField): number | undefined => numberIn(value(field)) || undefined;
  let text = cellAt(row, columns.get('text'))?.text ?? '';
  let action = value('action');
  // An action may have slipped into a column with no heading, pushed along by a comma in an unquoted text.
  const astray = row.cells
    .filter(({ column }) => column !== deckColumn && !headed.includes(column))
    .map((cell) => cell.text);
  if (!action && columns.has('action') && astray.some(soundsLikeACard))
    [text, action] = [[text, ...astray.slice(0, -1)].join(', '), astray[astray.length - 1]];
  const [house, hotel, steps, to] = [figure('house'), figure('hotel'), figure('steps'), value('destination')];
  const back = /back|anti|counter/i.test(`${action} ${value('type')} ${value('direction')}`);
  const codes = [
    house && hotel && `Pay £${house} per house and £${hotel} per hotel`,
    steps && `Go ${back || steps < 0 ? 'back' : 'forward'} ${Math.abs(steps)} squares`,
    /\p{L}/u.test(to) &&
      !/^(?:the )?(?:bank|players?)$/i.test(to) &&
      !figure('amount') &&
      `Move ${back ? 'back ' : ''}to ${to}`,
    !action && value('type'),
  ];
  const title = columns.get('label') === columns.get('text') ? '' : value('label');
  return {
    title,
    text: unquoted(text),
    action,
    code: codes.find((code) => typeof code === 'string'),
    amount: figure('amount'),
  };
}

/** The column that says which deck each card is in: by its heading, or since it holds the decks' names. */
function deckColumnOf(entries: Entry[], { columns }: CardHeader, decks: string[]): number | undefined {
  const cells = entries
    .flatMap(({ row }) => row.cells)
    .filter(({ column }) => column !== columns.get('text'));
  const byColumn = [...groupBy(cells, ({ column }) => column)];
  const named = byColumn.find(
    ([, list]) => list.length * 2 > entries.length && list.every(({ text }) => deckNamed(text, decks)),
  );
  const typed = byColumn.find(
    ([column, list]) =>
      column === columns.get('type') &&
      columns.has('action') &&
      new Set(list.map(({ text }) => keyOf(text))).size === 2,
  );
  return columns.get('deck') ?? named?.[0] ?? (entries.some(({ deck }) => deck) ? undefined : typed?.[0]);
}

/** Reads the tables of cards in one sheet. */
class CardTables {
  readonly piles: Pile[] = [];
  readonly used = new Set<Row>();

  constructor(
    private readonly sheet: Sheet,
    private readonly decks: string[],
    private readonly report: Report,
  ) {
    const headed = sheet.rows.flatMap((row, at) => {
      const headers = cardHeaders(row, decks);
      return headers.length > 0 ? [{ at, headers }] : [];
    });
    for (const [index, { at, headers }] of headed.entries()) {
      const above = sheet.rows.slice(Math.max(at - 3, (headed[index - 1]?.at ?? -1) + 1), at);
      const body = sheet.rows.slice(at + 1, headed[index + 1]?.at);
      for (const header of headers) {
        const title = header.deck ?? this.titleOf(above, header, headed.length === 1 && headers.length === 1);
        const entries = this.entriesOf(body, header, title, sheet.rows[at].number, index + 1 < headed.length);
        this.addPiles(entries, header);
      }
    }
  }

  private within(row: Row, { from, to }: CardHeader): Cell[] {
    return row.cells.filter(({ column }) => column >= from && column < to);
  }

  private titleOf(above: Row[], header: CardHeader, alone: boolean): string | undefined {
    const lines = above
      .filter((row) => !this.used.has(row) || header.from > 0)
      .map((row) => this.within(row, header));
    const titles = lines
      .filter(({ length }) => length === 1 || length === 2)
      .map(([{ text }]) => text)
      .reverse();
    const labels = alone ? [this.sheet.name ?? '', stemOf(this.sheet.file)] : [];
    const mentioned = (text: string): string | undefined => {
      const decks = this.decks.filter((deck) => keyOf(deck).length > 3 && keyOf(text).includes(keyOf(deck)));
      return deckNamed(text, this.decks) ?? (new Set(decks.map(keyOf)).size === 1 ? decks[0] : undefined);
    };
    const plausible = [...titles, labels[0] ?? '']
      .map(deckTitle)
      .find((title) => title !== '' && wordsOf(title).length <= 5);
    return [...titles, ...labels].map(mentioned).find(Boolean) ?? plausible;
  }

  /** The rows that are cards. A row with a lone cell may be a deck's title, a note, or a card with no action. */
  private entriesOf(
    body: Row[],
    header: CardHeader,
    title: string | undefined,
    headingRow: number,
    followed: boolean,
  ): Entry[] {
    const entries: Entry[] = [];
    const { columns } = header;
    const withActions = body.some((row) => cellAt(row, columns.get('action')));
    let [deck, last, inNotes] = [title, headingRow, false];
    for (const [at, whole] of body.entries()) {
      const row = { ...whole, cells: this.within(whole, header) };
      if (row.cells.length === 0) continue;
      const [text, action] = [cellAt(row, columns.get('text')), cellAt(row, columns.get('action'))];
      const afterGap = row.number > last + 1;
      if (!text || !action) {
        const headed = row.cells.filter(({ column }) => [...columns.values()].includes(column));
        const lone = row.cells.length === 1 || headed.length === 1 ? (headed[0] ?? row.cells[0]).text : '';
        const cardLike = text !== undefined && soundsLikeACard(text.text);
        const titled =
          deckNamed(lone, this.decks) ?? (TITLE.test(lone) && !cardLike ? deckTitle(lone) : undefined);
        inNotes = titled === undefined && (inNotes || opensNotes(row));
        if (titled) deck = titled;
        const nextTitle =
          followed && at === body.length - 1 && lone !== '' && !cardLike && !/^["“]/.test(lone);
        if (titled !== undefined || inNotes || nextTitle || (!text && !action)) continue;
        if (lone && withActions && afterGap && !cardLike) {
          this.report.warn(
            placeOf(this.sheet, row.number, row.cells[0].column),
            `${quoted(lone)} is taken to be a note, not a card`,
          );
          continue;
        }
      }
      last = row.number;
      this.used.add(whole);
      entries.push({ row, deck });
    }
    return entries;
  }

  private addPiles(entries: Entry[], header: CardHeader): void {
    const { columns } = header;
    const deckColumn = deckColumnOf(entries, header, this.decks);
    let carried: string | undefined;
    const decked = entries.map(({ row, deck }) => {
      carried = cellAt(row, deckColumn)?.text ?? carried;
      const stated = carried && (columns.has('deck') ? carried : (deckNamed(carried, this.decks) ?? carried));
      return { row, deck: stated ?? deck };
    });
    const numberOf = ({ row }: Entry): number =>
      numberIn(cellAt(row, columns.get('number'))?.text ?? '') ?? NaN;
    for (const members of groupBy(decked, ({ deck }) => keyOf(deck ?? '')).values()) {
      if (members.every((entry) => numberOf(entry) >= 0)) members.sort((a, b) => numberOf(a) - numberOf(b));
      const [{ row, deck }] = members;
      const cards = members.flatMap((entry) => this.cardsOf(entry.row, header, deckColumn));
      this.piles.push({
        name: deck,
        id: cellAt(row, columns.get('deckId'))?.text,
        place: placeOf(this.sheet, row.number),
        cards,
      });
    }
  }

  private cardsOf(row: Row, header: CardHeader, deckColumn: number | undefined): Pile['cards'] {
    const { columns } = header;
    const column = cellAt(row, columns.get('action'))?.column ?? columns.get('text');
    const place = placeOf(this.sheet, row.number, column);
    const broken = row.cells.find(
      (cell) =>
        cell.broken &&
        [columns.get('text'), columns.get('action'), columns.get('amount')].includes(cell.column),
    );
    if (broken)
      this.report.refuse(placeOf(this.sheet, row.number, broken.column), `the cell holds ${broken.text}`);
    const written = cellAt(row, columns.get('copies'))?.text ?? '1';
    const copies = numberIn(written) ?? NaN;
    if (!Number.isInteger(copies) || copies < 0 || copies > BOARD_LIMITS.cardsInDeck) {
      this.report.refuse(
        placeOf(this.sheet, row.number, columns.get('copies')),
        `${quoted(written)} is not a number of copies`,
      );
      return [];
    }
    return new Array<Pile['cards'][number]>(copies).fill({ ...writtenCard(row, header, deckColumn), place });
  }
}

/** The decks in a sheet, and the sheet without them. `decks` are the names that a deck is likely to have. */
export function findPiles(sheet: Sheet, decks: string[], report: Report): { piles: Pile[]; rest: Sheet } {
  const { piles, used } = new CardTables(sheet, decks, report);
  return { piles, rest: { ...sheet, rows: sheet.rows.filter((row) => !used.has(row)) } };
}
