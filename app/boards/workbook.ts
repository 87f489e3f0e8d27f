// A workbook is written in the player's language, and the importer reads it back in any.

import type { Board, Card, Square } from '@property-tycoon/engine';
import { backdropOf, bailOf, salaryOf, signOf } from '@property-tycoon/engine/rules';
import { isDeepStrictEqual } from 'node:util';
import writeExcelFile, { type Cell, type Row } from 'write-excel-file/node';
import { BACKDROP_NAMES } from '../shared/boards/backdrop';
import { COLUMNS, KIND_NAMES, LABEL_OF } from '../shared/boards/columns';
import { boardWord, plainWordsOf, reworded } from '../shared/boards/in-language';
import { currentLocale, phrase, t } from '../shared/language';
import { certain, read } from '../shared/wording/reading';
import { describeEffect, eitherOf } from '../shared/words/phrases';
import { deckIdsFor } from './import/decks';

const SQUARE_COLUMNS = Object.entries(COLUMNS.squares).filter(([name]) => name !== 'action');
const WIDTHS: Partial<Record<string, number>> = { name: 28, type: 16, group: 14, 'house-cost': 15, deck: 22 };

const HELP = [
  phrase('Change what you like, save, and drop the file on the game.'),
  phrase('A board has sixteen to sixty squares, in a multiple of four. Each is one of these: {kinds}.'),
  phrase('A card’s action decides what it does. Copy the wording of another card.'),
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

const headings = (names: string[]): Row =>
  names.map((name) => text(name, { fontWeight: 'bold', backgroundColor: '#e8e0cc' }));

function squareRow(board: Board, square: Square, at: number): Row {
  const start = [at + 1, text(square.name), text(KIND_NAMES[square.kind]())];
  const gap = (length: number): null[] => new Array<null>(length).fill(null);
  if (square.kind === 'street') {
    const { group, price, houseCost, rents } = square;
    return [...start, text(group), text(board.groupColours[group]), price, houseCost, ...rents];
  }
  if (square.kind === 'tax') return [...start, ...gap(11), square.amount];
  if (square.kind === 'card') return [...start, ...gap(12), text(board.deckNames[square.deck])];
  return 'price' in square ? [...start, ...gap(2), square.price] : start;
}

/** The card's order. A square whose name would not read back, as when two share it, goes by its number. */
function actionOf(board: Board, deck: string, { effect }: Card): string {
  const plain = describeEffect(effect, board);
  if (effect.kind !== 'advance' && effect.kind !== 'backTo') return plain;
  const { remark, ...reading } = read(plain, { ...board, deck, firstPosition: 1 });
  if (!remark && isDeepStrictEqual(certain(reading), effect)) return plain;
  const name = t('square number {number}', { number: effect.to });
  return describeEffect(effect, { ...board, squares: board.squares.map((square) => ({ ...square, name })) });
}

function cardRows(board: Board): Row[] {
  const drawn = board.squares.flatMap((square) => (square.kind === 'card' ? [square.deck] : []));
  const decks = [...new Set([...drawn, ...Object.keys(board.decks)])];
  const usualIds = isDeepStrictEqual(deckIdsFor(decks.map((id) => board.deckNames[id])), decks);
  const rows = decks.flatMap((deck) =>
    board.decks[deck].map((card) => [
      text(board.deckNames[deck]),
      // The importer takes off one pair of quotation marks.
      text(/^["“]|["”]$/.test(card.text) ? `"${card.text}"` : card.text, { wrap: true }),
      text(actionOf(board, deck, card)),
      ...(usualIds ? [] : [text(deck)]),
    ]),
  );
  const names = [LABEL_OF.deck(), LABEL_OF.text(), LABEL_OF.action(), ...(usualIds ? [] : [t('Deck id')])];
  return [headings(names), ...rows];
}

function ruleRows(board: Board): Row[] {
  const side = board.currencySide;
  const sideName = side ? text(t('{side, select, before {before} other {after}}', { side })) : null;
  const labelled = (label: string, ...values: Cell[]): Row => [...headings([label]), ...values];
  const kinds = eitherOf(Object.values(KIND_NAMES).map((name) => name()));
  return [
    labelled(t('Board name'), text(board.name)),
    labelled(t('Currency'), text(signOf(board))),
    labelled(t('Side of the sign'), sideName),
    labelled(t('Salary'), salaryOf(board)),
    labelled(t('Bail'), bailOf(board)),
    labelled(t('Backdrop'), text(BACKDROP_NAMES[backdropOf(board)]())),
    labelled(t('Station rents'), ...board.stationRents),
    labelled(t('Utility multipliers'), ...board.utilityMultipliers),
    [],
    ...HELP.map((line) => [text(line({ kinds }))]),
  ];
}

/** A workbook that imports back unchanged, and is the template for a new board. */
export function boardAsWorkbook(stored: Board): Promise<Buffer> {
  // The game's own words are listed with their English, so that they follow the language again once imported.
  const words = plainWordsOf(stored);
  const isUnique = (word: string): boolean =>
    words.filter((one) => boardWord(one) === boardWord(word)).length === 1;
  const stock = words.filter((word) => boardWord(word) !== word && isUnique(word));
  const pairs = [[currentLocale().slice(0, 2), 'en'], ...stock.map((word) => [boardWord(word), word])];
  const shown = (word: string): string => (stock.includes(word) ? boardWord(word) : word);
  const board = stock.length > 0 ? reworded(stored, shown) : stored;
  const names = headings(SQUARE_COLUMNS.map(([, label]) => label()));
  const squares = [names, ...board.squares.map((square, at) => squareRow(board, square, at))];
  const sheets: [string, number[], Row[]][] = [
    [t('Squares', {}, 'of the board'), SQUARE_COLUMNS.map(([name]) => WIDTHS[name] ?? 10), squares],
    [t('Cards'), [22, 80, 50], cardRows(board)],
    [t('Notes', {}, 'remarks on a board'), [36, 20], ruleRows(board)],
    [t('Translations'), [80, 80], pairs.map((pair) => pair.map((word) => text(word)))],
  ];
  const written = sheets.slice(0, stock.length > 0 ? 4 : 3).map(([sheet, widths, data]) => {
    return { sheet, data, columns: widths.map((width) => ({ width })), stickyRowsCount: 1 };
  });
  return writeExcelFile(written).toBuffer();
}
