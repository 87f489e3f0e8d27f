import { STANDARD_BOARD, type Square } from '@property-tycoon/engine';
import { KIND_NAMES } from '../../shared/boards/columns';
import { boardWord } from '../../shared/boards/in-language';
import { keyOf, nearlySame, quoted, sameName, unCamelled } from '../../shared/boards/names';
import { t } from '../../shared/language';
import { numberIn, numbersIn } from '../../shared/wording/amounts';
import { means } from '../../shared/wording/gloss';
import { certain, read } from '../../shared/wording/reading';
import { unreadable, type Sheet } from '../sheets/sheet';
import { orderSquares } from './board-table';
import { colourNamed, coloursFor } from './colours';
import { RENT_FIELDS, type Field } from './headings';
import { houseCostOf, type HouseCost } from './house-costs';
import { boardNameFrom, type Plan } from './parts';
import { notesOf, rentsIn, rentsOf, scaleOf, type Note } from './rents';
import { askKinds, groupOf, kindsOf, unnumbered, type Kind } from './square-kinds';
import { askSum, type SquareRow } from './square-row';
import { findLabels, readTerms } from './terms';

/** A table with more is refused for its size alone. */
const MAX_ROWS = 100;
const ON_COSTS = /^(?=.*\bhouses?\b)(?=.*(?:cost|price))(?!.*(?:rent|pay))/;
const NO_BOARD = { squares: [], deckNames: {}, deck: '', firstPosition: 1 };

/** "Income Tax is £200, and Super Tax is £100". */
function taxInNotes(name: string, notes: Note[]): string | undefined {
  const sumIn = ({ text }: Note): string | undefined => {
    const named = text.split(/[;.] |, | and /).filter((clause) => keyOf(clause).includes(keyOf(name)));
    return /\p{Sc} ?\d.*?(?=\.?$)|(?<=: |\bis )\d.*?(?=\.?$)/mu.exec(named.join('\n'))?.[0];
  };
  const note = notes.find(sumIn);
  note?.sheet.take(note.cells);
  return note && sumIn(note);
}

/** A tax is one plain payment, wherever it is written: in words, in a column of sums, its name or a note. */
function taxOf(row: SquareRow, notes: Note[]): number | undefined {
  const { name } = row;
  const inWords = row.texts('action', 'group').filter((text) => /\p{L}.*\d|\p{Sc}/u.test(text));
  const written = [
    ...inWords,
    ...row.texts('tax', 'amount', 'price', 'action', 'rent').filter((text) => /\d/.test(text)),
    /\p{Sc} ?\d[^)]*|(?<=\()\d[^)]*/u.exec(name)?.[0] ?? taxInNotes(name, notes),
    row.text('kind') && row.cells('tax').find(({ text }) => numberIn(text) === 0)?.text,
  ];
  // A 1 beside another figure only marks the square as a tax.
  const said = written.find((text) => text && text !== '1') ?? written.find(Boolean) ?? '';
  const effect = certain(read(unCamelled(said).replace(/(?<=[a-z])(?=\d)/g, ' '), NO_BOARD));
  const amount = row.sumIn(said) ?? (effect?.kind === 'pay' || effect?.kind === 'fine' ? effect.amount : NaN);
  const isPaidOut = row.texts('action').some((text) => means(text, /^(?:collect|receive|gain|win)/));
  if (Number.isInteger(amount) && !isPaidOut) return Math.abs(amount);
  const text = quoted(row.text('action') ?? said);
  const cause = said
    ? t('a tax is one fixed amount to pay, but {name} says {text}', { name, text })
    : t('the tax square {name} has no amount', { name });
  const field = (['action', 'tax', 'amount'] as const).find((one) => row.hasColumn(one)) ?? 'tax';
  return askSum(row.lacking(field), cause, numbersIn(said).find(Number.isInteger));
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

/** Each street's group. A street with none is asked about, and may turn out to be a station or a utility. */
function streetGroups(rows: SquareRow[], kinds: (Kind | undefined)[]): (string | undefined)[] {
  // A stated type makes even "None" a group's name.
  const writtenIn = (row: SquareRow): string | undefined =>
    (row.text('kind') && row.cells('group')[0]?.text) || groupOf(row);
  const written = rows.map((row, at) => (kinds[at] === 'street' ? writtenIn(row) : undefined));
  const groups = written.map((group) => group && written.find((first) => first && sameName(first, group)));
  const own = [...new Set(groups.filter((group) => group !== undefined))];
  const isFree = (group: string): boolean => !own.map(colourNamed).includes(colourNamed(group));
  const free = Object.keys(STANDARD_BOARD.groupColours).filter(isFree);
  const labels = Object.fromEntries([...own, ...free].map((group) => [`:${group}`, boardWord(group)]));
  const choices = { ...labels, station: KIND_NAMES.station(), utility: KIND_NAMES.utility() };
  const streets = [...rows.keys()].filter((at) => kinds[at] === 'street');
  const runs = Math.min(free.length, Math.ceil(streets.length / 3));
  return rows.map((row, at) => {
    if (kinds[at] !== 'street' || groups[at]) return groups[at];
    const inRun = free[Math.floor((streets.indexOf(at) * runs) / streets.length)];
    const likely = groups.slice(0, at).findLast(Boolean) ?? own[0] ?? inRun;
    const place = row.lacking(row.hasColumn('colour') && !row.hasColumn('group') ? 'colour' : 'group');
    const answer = place.ask(t('{name} has no group', { name: row.name }), { choices, guess: `:${likely}` });
    if (answer === 'station' || answer === 'utility') kinds[at] = answer;
    return answer?.startsWith(':') ? answer.slice(1) : undefined;
  });
}

/** `findDecks` takes the decks out of the sheets, given the names that they may have, and returns their names. */
type Finds = { found: SquareRow[]; costs: HouseCost[]; findDecks: (likely: string[]) => string[] };

/** Reads a board from its tables and the notes round them. Its cards are found midway, since they and its squares name each other. */
export function readPlan(sheets: Sheet[], { found, costs, findDecks }: Finds): Plan {
  const [ordered, firstPosition] = orderSquares(found);
  const [rows, { sheet }] = [ordered.length > MAX_ROWS ? [] : ordered, found[0]];
  const kinds = kindsOf(rows, notesOf(sheets).flatMap(rentsIn));
  const drawing = rows.filter((_, at) => (kinds[at] ?? 'card') === 'card');
  const decks = findDecks(drawing.flatMap((row) => row.text('deck') ?? [unnumbered(row.name), row.name]));
  askKinds(rows, kinds, decks);
  const labels = findLabels(sheets);
  const terms = readTerms(labels, rows, rows[kinds.indexOf('go')]);
  const notes = notesOf(sheets, terms.currency);
  const groups = streetGroups(rows, kinds);
  // A remark on what houses cost is not read, but it means that the usual costs will not do.
  const costNotes = notes.flatMap(({ text, place }) => (means(text, ON_COSTS) ? { groups: '', place } : []));
  const drawnFrom: string[] = [];

  const squareOf = (row: SquareRow, at: number): Square | undefined => {
    const [kind, group, [cell]] = [kinds[at], groups[at], row.cells('name')];
    const lack = cell ? unreadable(cell) : t('the square has no name');
    const guess = cell ? undefined : row.text('kind');
    const name = cell && !cell.broken ? cell.text : row.place('name').ask(lack, { guess });
    if (!name || !kind) return undefined;
    if (kind === 'card') drawnFrom.push(deckOf(row, decks, drawnFrom) || name);
    if (kind === 'card') return { name, kind, deck: drawnFrom[drawnFrom.length - 1] };
    if (kind === 'tax') {
      const amount = taxOf(row, notes);
      return amount === undefined ? undefined : { name, kind, amount };
    }
    if (kind !== 'street' && kind !== 'station' && kind !== 'utility') return { name, kind };
    const likely = kind === 'street' ? Math.round((row.figure('rent') ?? 8) * 1.25) * 10 : 200;
    const price = row.amount('price', likely);
    if (kind !== 'street') return price === undefined ? undefined : { name, kind, price };
    const rents = rentsOf(row, price ?? likely);
    const fellows = rows.filter((_, other) => groups[other] === group);
    const houseCost = group && houseCostOf({ row, at, group, fellows }, [...costs, ...costNotes]);
    return group && price && houseCost && rents ? { name, kind, group, price, houseCost, rents } : undefined;
  };

  // A square that could not be read keeps its place, so that cards which lead there are not blamed too.
  const standIn = ({ name }: SquareRow): Square => ({ name, kind: 'station', price: 1 });
  const squares = rows.map((row, at) => squareOf(row, at) ?? standIn(row));
  const painted = groups.flatMap((group, at) => (group ? [[group, rows[at].text('colour') ?? '']] : []));
  const ofKind = (kind: Kind): SquareRow[] => rows.filter((_, at) => kinds[at] === kind);
  const rents = notes.flatMap(rentsIn);
  return {
    name: labels.name?.text ?? boardNameFrom(sheet.file),
    squares,
    stationRents: scaleOf('station', ofKind('station'), rents),
    utilityMultipliers: scaleOf('utility', ofKind('utility'), rents),
    groupColours: coloursFor(painted, sheet.at()),
    ...terms,
    firstPosition,
    placeOf: ([part, at, key, step]) => {
      if (part !== 'squares' || typeof at !== 'number') return labels[String(part)]?.place ?? sheet.at();
      return rows[at].place(key === 'rents' ? RENT_FIELDS[Number(step ?? 0)] : (key as Field | undefined));
    },
  };
}
