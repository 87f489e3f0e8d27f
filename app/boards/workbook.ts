// A workbook is in English, whatever the language of the game, since that is what the importer reads.

import type { Board, Card, Square } from '@property-tycoon/engine';
import { backdropOf, bailOf, salaryOf, signOf } from '@property-tycoon/engine/rules';
import { isDeepStrictEqual } from 'node:util';
import writeExcelFile, { type Cell, type Row } from 'write-excel-file/node';
import { inEnglish } from '../shared/language';
import { KIND_NAMES } from '../shared/wording/describe';
import { understand } from '../shared/wording/understand';
import { describeEffect } from '../shared/words/phrases';
import { counted, money } from '../shared/words/phrases';
import { deckIdsFor } from './import/decks';

const SQUARE_COLUMNS = {
  Position: 9,
  Name: 28,
  Type: 13,
  Group: 14,
  Colour: 10,
  Price: 8,
  'House cost': 11,
  Rent: 8,
  '1 house': 9,
  '2 houses': 9,
  '3 houses': 9,
  '4 houses': 9,
  '5 houses': 9,
  Hotel: 8,
  Tax: 8,
  Deck: 22,
};

const HELP = [
  'Change anything on the other sheets, save, and drop the file on the game.',
  'A board has sixteen to sixty squares, in a multiple of four. The first is Go, and one is the jail.',
  'A square is of one of these types: Go, Street, Station, Utility, Card, Tax, Jail, Free Parking, Go to Jail.',
  'Leave the rent for five houses empty to have it worked out.',
  "A card's action decides what it does. Copy the wording of another card, or use your own plain English.",
];

/** In Excel's own escapes. The writer drops U+FFFD, and loses a text such as "constructor" in its index. */
function escaped(value: string): string {
  const awkward = value in {} ? /^./ : /_(?=x[\dA-F]{4}_)|\ufffd/gi;
  return value.replace(awkward, (letter) => `_x${letter.charCodeAt(0).toString(16).padStart(4, '0')}_`);
}

/** Marked as text, so that a name such as "=1+1" is never a formula, even once its cell is edited. */
function text(value: string, style: object = {}): Cell {
  return { value: escaped(value), type: String, format: '@', ...style };
}

function headings(names: string[]): Row {
  return names.map((name) => text(name, { fontWeight: 'bold', backgroundColor: '#e8e0cc' }));
}

function squareRow(board: Board, square: Square, at: number): Row {
  const start = [at + 1, text(square.name), text(KIND_NAMES[square.kind]())];
  const gap = (length: number): null[] => new Array<null>(length).fill(null);
  if (square.kind === 'street')
    return [
      ...start,
      text(square.group),
      text(board.groupColours[square.group]),
      square.price,
      square.houseCost,
      ...square.rents,
    ];
  if (square.kind === 'tax') return [...start, ...gap(11), square.amount];
  if (square.kind === 'card') return [...start, ...gap(12), text(board.deckNames[square.deck])];
  return 'price' in square ? [...start, ...gap(2), square.price] : start;
}

/** The plainest wording that reads back as the same effect. Two squares of one name need a number. */
function actionOf(board: Board, deck: string, { text, effect }: Card): string {
  const plain = describeEffect(effect, board);
  // Only a fine's wording leaves anything for the story to settle, and stories are slow to read.
  const read = understand(
    { text: effect.kind === 'fine' ? text : '', action: plain },
    { ...board, deck, firstPosition: 1 },
  );
  if (isDeepStrictEqual(read.effect, effect)) return plain;
  return effect.kind === 'fine'
    ? `${plain}, with no choice`
    : describeEffect(effect, { ...board, squares: [] }).replace('square', 'square number');
}

function cardRows(board: Board): Row[] {
  const drawn = board.squares.flatMap((square) => (square.kind === 'card' ? [square.deck] : []));
  const decks = [...new Set([...drawn, ...Object.keys(board.decks)])];
  const usualIds = isDeepStrictEqual(deckIdsFor(decks.map((deck) => board.deckNames[deck])), decks);
  const rows = decks.flatMap((deck) =>
    board.decks[deck].map((card) => [
      text(board.deckNames[deck]),
      // The importer takes off one pair of quotation marks.
      text(/^["“]|["”]$/.test(card.text) ? `"${card.text}"` : card.text, { wrap: true }),
      text(actionOf(board, deck, card)),
      ...(usualIds ? [] : [text(deck)]),
    ]),
  );
  return [headings(['Deck', 'Description', 'Action', ...(usualIds ? [] : ['Deck id'])]), ...rows];
}

function ruleRows(board: Board): Row[] {
  const { name, stationRents, utilityMultipliers } = board;
  return [
    [text('Board name', { fontWeight: 'bold' }), text(name)],
    [text('Currency', { fontWeight: 'bold' }), text(signOf(board))],
    board.currencySide ? [text('Currency side', { fontWeight: 'bold' }), text(board.currencySide)] : [],
    [text('Salary', { fontWeight: 'bold' }), salaryOf(board)],
    [text('Bail', { fontWeight: 'bold' }), bailOf(board)],
    [text('Backdrop', { fontWeight: 'bold' }), text(backdropOf(board))],
    [],
    ...stationRents.map((rent, at) => [
      text(`With ${counted(at + 1, 'station')}, the rent is ${money(board, rent)}`),
    ]),
    [],
    ...utilityMultipliers.map((times, at) => [
      text(`With ${at + 1} ${at === 0 ? 'utility' : 'utilities'}, the rent is ${times} times the dice`),
    ]),
    [],
    ...HELP.map((line) => [text(line)]),
  ];
}

/** A workbook that imports back unchanged, and is the template for a new board. */
export function boardAsWorkbook(board: Board): Promise<Buffer> {
  const widths = (list: number[]): { width: number }[] => list.map((width) => ({ width }));
  const squares = (): Row[] => [
    headings(Object.keys(SQUARE_COLUMNS)),
    ...board.squares.map((square, at) => squareRow(board, square, at)),
  ];
  return writeExcelFile([
    {
      sheet: 'Squares',
      data: inEnglish(squares),
      columns: widths(Object.values(SQUARE_COLUMNS)),
      stickyRowsCount: 1,
    },
    {
      sheet: 'Cards',
      data: inEnglish(() => cardRows(board)),
      columns: widths([22, 80, 50]),
      stickyRowsCount: 1,
    },
    { sheet: 'Notes', data: inEnglish(() => ruleRows(board)), columns: widths([48, 30]) },
  ]).toBuffer();
}
