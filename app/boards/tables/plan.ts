import type { Square } from '@property-tycoon/engine';
import { withBackdropOf } from '../../shared/boards/backdrop';
import { colourNamed, coloursFor } from '../../shared/boards/colours';
import { keyOf, nearlySame, quoted, sameName } from '../../shared/boards/names';
import { t } from '../../shared/language';
import { isAmbiguous, numberIn } from '../../shared/wording/amounts';
import { read } from '../../shared/wording/reading';
import { unreadable, type Sheet } from '../sheets/sheet';
import { orderSquares } from './board-table';
import { RENT_FIELDS, type Field } from './headings';
import { houseCostFinder, houseCostNotes, type HouseCost } from './house-costs';
import { notesOf, rentsIn, taxInNotes, type Note } from './notes';
import { boardNameFrom, type Plan } from './parts';
import { rentsOf, scaleOf } from './rents';
import { buyable, groupOf, kindsOf, settleOthers, type Kind } from './square-kinds';
import type { SquareRow } from './square-row';
import { labelled, readTerms } from './terms';

const NO_BOARD = { squares: [], deckNames: {}, deck: '', firstPosition: 1 };

/** A tax is one plain payment, wherever it is written: in words, in a column of figures, its name or a note. */
function taxOf(row: SquareRow, notes: Note[]): number | undefined {
  const { name } = row;
  const written = [
    ...row.texts('action').filter((text) => /^(?:collect|receive|gain|win)/i.test(text)),
    ...row.texts('action', 'group', 'tax', 'price', 'rent').filter((text) => /\d/.test(text)),
    /\p{Sc} ?\d[^)]*|(?<=\()\d[^)]*/u.exec(row.name)?.[0] ?? taxInNotes(row.name, notes),
    row.text('kind') && row.cells('tax').find(({ text }) => numberIn(text) === 0)?.text,
  ];
  // A 1 beside another figure only marks the square as a tax.
  const said = written.find((text) => text && text !== '1') ?? written.find(Boolean) ?? '';
  const figure = numberIn(said);
  if (figure !== undefined && !isAmbiguous(said)) return Math.abs(figure);
  const { effect } = read(said.replace(/(?<=[a-z])(?=[A-Z\d])|_/g, ' '), NO_BOARD);
  if (effect?.kind === 'pay' || effect?.kind === 'fine') return effect.amount;
  if (!said) row.doubt();
  const cause = said
    ? t('a tax is one fixed amount to pay, but {name} says {text}', { name, text: quoted(said) })
    : t('the tax square {name} has no amount: give it an action such as "Pay £200"', { name });
  return row.refuse(row.hasColumn('action') ? 'action' : 'tax', cause);
}

function unnumbered(name: string): string {
  return name.replace(/[\s#(]+\d+\)?$|\s+(?:cards?|square|space)$/i, '');
}

/** The deck that a card square draws from. Squares named "Pot Luck 2" or "Pot Lcuk" share the deck Pot Luck. */
function deckOf(row: SquareRow, given: string[], earlier: string[]): string {
  const known = [...given, ...earlier];
  const stated = row.cells('deck')[0]?.text;
  if (stated) return known.find((deck) => sameName(deck, stated)) ?? stated;
  const plain = unnumbered(row.name);
  const clues = [row.name, ...row.texts('action', 'group', 'kind')].map(keyOf);
  const named =
    [row.name, plain].flatMap((name) => known.filter((deck) => sameName(deck, name)))[0] ??
    given.find((deck) => keyOf(deck).length > 3 && clues.some((clue) => clue.includes(keyOf(deck))));
  const near = named ?? known.find((deck) => nearlySame(deck, plain));
  if (near && !named)
    row.warn('name', t('{name} is taken to draw from {deck}', { name: quoted(row.name), deck: near }));
  return near ?? plain;
}

function refuseUnknown(row: SquareRow): undefined {
  const { name } = row;
  if (buyable(row) === false && row.figure('price') && row.figure('rent'))
    return row.refuse('buyable', t('{name} has a price and rents, but is marked as not for sale', { name }));
  row.doubt();
  const action = row.text('action');
  if (action) return row.refuse('action', t('no square can do this: {action}', { action: quoted(action) }));
  const cause = t('nothing says what kind of square {name} is: give it a price, or a type such as "Card"', {
    name,
  });
  return row.refuse('name', cause);
}

/** Holds the place of a square that could not be read, so that cards which lead there are not blamed too. */
function standIn(name: string, kind: Kind | undefined): Square {
  return kind === 'go' || kind === 'jail'
    ? { name: name || kind, kind }
    : { name: name || '?', kind: 'station', price: 1 };
}

/** Reads a board from its tables and the notes round them. Its cards are found midway, since they and its squares name each other. */
export function readPlan(
  tables: SquareRow[][],
  costs: HouseCost[],
  sheets: Sheet[],
  /** Takes the decks out of the sheets, given the names that they may have, and returns their names. */
  findDecks: (likely: string[]) => string[],
): Plan {
  const { rows, firstPosition } = orderSquares(tables);
  const kinds = kindsOf(rows, notesOf(sheets).flatMap(rentsIn));
  const drawing = rows.filter((_, at) => (kinds[at] ?? 'card') === 'card');
  const decks = findDecks(drawing.flatMap((row) => row.text('deck') ?? [unnumbered(row.name), row.name]));
  const terms = readTerms(sheets, rows, rows[kinds.indexOf('go')]);
  const notes = notesOf(sheets, terms);
  settleOthers(rows, kinds, decks);
  const ofKind = (kind: Kind): SquareRow[] => rows.filter((_, at) => kinds[at] === kind);
  const groups: string[] = [];
  const colours = new Map<string, string>();
  const groupFor = (row: SquareRow): string | undefined => {
    const written = (row.text('kind') && row.cells('group')[0]?.text) || groupOf(row);
    if (!written || row.cells('group')[0]?.broken)
      return row.refuse('group', t('{name} has no group', { name: row.name }));
    const group = groups.find((known) => sameName(known, written)) ?? written;
    if (!groups.includes(group)) groups.push(group);
    const colour = colourNamed(row.text('colour') ?? '');
    if (colour && !colours.has(group)) colours.set(group, colour);
    return group;
  };
  const groupByRow = new Map(ofKind('street').map((row) => [row, groupFor(row)]));
  const houseCostOf = houseCostFinder(costs.length > 0 ? costs : houseCostNotes(notes), groups);
  const drawnFrom: string[] = [];

  const squareOf = (row: SquareRow, at: number): Square | undefined => {
    const { name } = row;
    const kind = kinds[at];
    const [cell] = row.cells('name');
    if (!cell || cell.broken)
      return row.refuse('name', cell ? unreadable(cell) : t('the square has no name'));
    if (kind === undefined) return refuseUnknown(row);
    if (kind === 'card')
      return { name, kind, deck: drawnFrom[drawnFrom.push(deckOf(row, decks, drawnFrom)) - 1] };
    if (kind === 'tax') {
      const amount = taxOf(row, notes);
      return amount === undefined ? undefined : { name, kind, amount };
    }
    if (kind !== 'street' && kind !== 'station' && kind !== 'utility') return { name, kind };
    const price = row.amount('price');
    if (kind !== 'street') return price === undefined ? undefined : { name, kind, price };
    const group = groupByRow.get(row);
    const houseCost = group === undefined ? undefined : houseCostOf(row, group, at);
    const rents = rentsOf(row);
    return group && price !== undefined && houseCost !== undefined && rents
      ? { name, kind, group, price, houseCost, rents }
      : undefined;
  };

  const squares = rows.map((row, at) => squareOf(row, at) ?? standIn(row.name, kinds[at]));
  const { sheet } = tables[0][0];
  const rents = notes.flatMap(rentsIn);
  const name = labelled(sheets, 'name')?.text;
  // A workbook that was exported at version 2 names its board, and no backdrop.
  const isOld = name !== undefined && !labelled(sheets, 'backdrop');
  return {
    ...(isOld ? withBackdropOf(2, { name }) : { name: name ?? boardNameFrom(sheet.file) }),
    squares,
    stationRents: scaleOf('station', ofKind('station'), rents),
    utilityMultipliers: scaleOf('utility', ofKind('utility'), rents),
    groupColours: coloursFor(groups, colours),
    ...terms,
    firstPosition,
    placeOf: ([part, at, key, step]) => {
      if (part !== 'squares' || typeof at !== 'number')
        return labelled(sheets, String(part))?.place ?? sheet.at();
      const field = key === 'amount' ? 'action' : (key as Field | undefined);
      return rows[at].place(key === 'rents' ? RENT_FIELDS[Number(step ?? 0)] : field);
    },
  };
}
