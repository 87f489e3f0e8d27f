import { STANDARD_BOARD } from '@property-tycoon/engine';
import { unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { randomBytes } from 'node:crypto';
import { boardAsJson } from '../../../app/shared/boards/format';
import { accepted, boxedBoard, csv, GROUP, NAME, PRICE, problemsOf, rowOf, xlsx } from './sheets';

const { squares } = STANDARD_BOARD;
const file = (content, name = 'board.csv') => ({ name, bytes: Buffer.from(content) });
const json = (value) => file(JSON.stringify(value), 'board.json');
const plain = csv(boxedBoard()).bytes.toString();
function book(cells = {}, extras = {}) {
  const rows = boxedBoard();
  Object.assign(rows[rowOf(2)], cells);
  return xlsx([{ name: 'Streets', rows, ...extras }]);
}

describe('CSV', () => {
  test.each([
    [',', 'windows1252'],
    [';', 'utf8'],
    ['\t', 'utf16le'],
    [',', 'utf16be'],
  ])('parted by %j in %s', (delimiter, encoding) => {
    const text = csv(boxedBoard(), { delimiter }).bytes.toString().replace('Rey Lane', 'Café’s');
    const board = accepted(file(iconv.encode(text, encoding, { addBOM: true })));
    expect(board.squares).toEqual(squares.with(14, { ...squares[14], name: 'Café’s' }));
  });

  test.each([
    ['old Mac line ends', plain.replaceAll('\r\n', '\r')],
    ['two byte-order marks', `\ufeff\ufeff${plain}`],
    ['a code fence round it', `\`\`\`csv\n${plain}\n\`\`\``],
    ['a declared separator', `sep=,\n${plain}`],
    ['a million empty rows', plain + '\n,,,'.repeat(1_000_000)],
  ])('with %s', (_, text) => {
    expect(accepted(file(text))).toMatchObject({ squares, warnings: [] });
  });

  test('with its accents apart from their letters', () => {
    expect(accepted(file(plain.replace('Rey Lane', 'Cafe\u0301'))).squares[14].name).toBe('Caf\u00e9');
  });

  test('a stray quotation mark does not swallow the rows after it', () => {
    const board = accepted(file('Pot Luck\nDescription\tAction\n"A legacy\tCollect £70\n"A bill"\tPay £5\n'));
    expect(board.decks.potLuck.map(({ text }) => text)).toEqual(['A legacy', 'A bill']);
    expect(board.warnings[0]).toMatch(/row 3: a quotation mark is out of place/);
  });

  test('an unquoted 1,400 is not read as two figures', () => {
    expect(problemsOf(file(plain.replace('1400,1700', '1,400,1700')))).toEqual([
      expect.stringMatching(/row 44: the row has more figures than headings/),
    ]);
  });
});

describe('xlsx', () => {
  test.each([
    ["a formula's stored value", book({ [PRICE]: { xml: '><f>0.6*100</f><v>59.99999999999999</v>' } })],
    [
      'rich text',
      book({
        [NAME]: {
          xml: 't="inlineStr"><is><r><t>The Old </t></r><r><t>&#67;reek</t></r><rPh><t>x</t></rPh></is>',
        },
      }),
    ],
    [
      'a cell in the far corner',
      book({}, { extraRows: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
    ],
    [
      'many empty rows',
      book(
        {},
        { extraRows: Array.from({ length: 50_000 }, (_, at) => `<row r="${at + 99}" ht="12"/>`).join('') },
      ),
    ],
  ])('with %s', (_, source) => {
    expect(accepted(source)).toMatchObject({ squares, warnings: [] });
  });

  test('parts are found through their relationships, whatever their case or slashes', () => {
    const link = (type, target) =>
      `<Relationship Id="${type}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
    const usual = unzipSync(book({ [NAME]: { xml: 't="s"><v>0</v>' } }).bytes);
    const parts = {
      '_rels\\.rels': Buffer.from(
        `<Relationships>${link('officeDocument', '/book/main.xml')}</Relationships>`,
      ),
      'Book\\Main.xml': Buffer.from('<workbook><sheet name="Streets" r:id="worksheet"/></workbook>'),
      'Book\\_rels\\Main.xml.rels': Buffer.from(
        `<Relationships>${link('worksheet', '../sheets/one.xml')}${link('sharedStrings', 'words.xml')}</Relationships>`,
      ),
      'Book\\Words.xml': Buffer.from('<sst><si><t>The Old Creek</t></si></sst>'),
      'Sheets\\One.xml': usual['xl/worksheets/0.xml'],
    };
    expect(accepted(file(zipSync(parts), 'board.xlsx')).squares).toEqual(squares);
  });

  test('a group merged down its streets counts for each', () => {
    const rows = boxedBoard();
    rows[rowOf(10)][GROUP] = '';
    const tail = '<mergeCells><mergeCell ref="D13:D14"/></mergeCells>';
    expect(accepted(xlsx([{ name: 'Streets', rows, tail }])).squares).toEqual(squares);
  });

  test.each([
    ['t="e"><f>1/0</f><v>#DIV/0!</v>', '#DIV/0!'],
    ['><f>A1*2</f>', 'a formula with no stored result'],
  ])('names the cell that holds %s', (xml, shown) => {
    expect(problemsOf(book({ [PRICE]: { xml } }))).toEqual([
      `board.xlsx: sheet "Streets", cell H6: the price of The Old Creek is not a number: "${shown}"`,
    ]);
  });
});

describe('JSON', () => {
  test('may be the cards alone, the squares alone, or both in two files', () => {
    const decks = {
      potLuck: [{ effect: { kind: 'pay', amount: 5 } }],
      opportunity: STANDARD_BOARD.decks.opportunity,
    };
    const expected = {
      squares,
      decks: { potLuck: [{ text: '', effect: { kind: 'pay', amount: 5 } }] },
    };
    expect(accepted(json({ decks }))).toMatchObject(expected);
    expect(accepted(json({ decks }), csv(boxedBoard()))).toMatchObject(expected);
    expect({ ...accepted(json({ squares })), warnings: undefined }).toEqual({
      ...STANDARD_BOARD,
      name: 'Board',
      backdrop: undefined,
    });
  });

  test.each(['utf8', 'utf16le', 'windows1252'])('may be in %s', (encoding) => {
    const bytes = iconv.encode(JSON.stringify({ ...STANDARD_BOARD, name: 'Café’s' }), encoding, {
      addBOM: true,
    });
    expect(accepted(file(bytes, 'board.json'))).toMatchObject({
      name: 'Café’s',
      decks: STANDARD_BOARD.decks,
    });
  });

  test('is written as version 3, and opens', () => {
    const potLuck = [{ text: 'Rest.', effect: { kind: 'missTurns', turns: 1 } }];
    const boards = [STANDARD_BOARD, { ...STANDARD_BOARD, decks: { ...STANDARD_BOARD.decks, potLuck } }];
    expect(boards.map((board) => JSON.parse(boardAsJson(board)).version)).toEqual([3, 3]);
    expect(boards.map((board) => accepted(file(boardAsJson(board), 'board.json')))).toMatchObject(boards);
  });

  test('may leave out the rent for five houses', () => {
    const six = squares.map((square) => ({ ...square, rents: square.rents?.toSpliced(5, 1) }));
    expect(accepted(json({ ...STANDARD_BOARD, squares: six })).squares).toEqual(squares);
  });
});

function withDeclaredSize(source, size) {
  const bytes = Buffer.from(source.bytes);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return { ...source, bytes };
}

test.each(
  [
    [file(' \n'), /the file is empty/],
    [file(Buffer.from('d0cf11e0a1b11ae1', 'hex')), /old xls workbook/],
    [file('%PDF-1.7'), /not an xlsx workbook, a CSV file or JSON/],
    [file(zipSync({ 'content.xml': Buffer.from('<a/>') })), /not an xlsx workbook: save it/],
    [file(book().bytes.subarray(0, 900)), /damaged or cut short/],
    [file('{"squares": ['), /not valid JSON/],
    [json({ format: 'property-tycoon-save' }), /a saved game, not a board/],
    [json({ ...STANDARD_BOARD, version: 4 }), /newer version/],
    [json([]), /neither "squares" nor "decks"/],
    [
      json({ ...STANDARD_BOARD, squares: squares.with(5, { ...squares[5], price: 0 }) }),
      /squares\[5\].price: must be/,
    ],
    [json({ ...STANDARD_BOARD, squares: squares.with(10, squares[20]) }), /no jail/],
    [{ name: 'gone.csv', path: 'gone.csv' }, /^gone.csv: there is no such file/],
    [file(Buffer.alloc(33 * 2 ** 20)), /limit of 32 MB/],
    [
      withDeclaredSize(book({}, { tail: randomBytes(400_000).toString('hex') }), 300 * 2 ** 20),
      /unpacks to more than the limit of 256 MB/,
    ],
    [withDeclaredSize(book({}, { tail: ' '.repeat(6 * 2 ** 20) }), 100), /limit of 5,000 characters/],
    [book({ [NAME]: 'x'.repeat(5001) }), /cell B6: the cell holds more than the limit of 5,000 characters/],
    [
      book({}, { tail: `${'<a>'.repeat(400_000)}${'</a>'.repeat(400_000)}` }),
      /nested to more than the limit of 100/,
    ],
    [
      json({ decks: { potLuck: Array(150_000).fill({}) } }),
      /decks.potLuck: a deck has 1 to 100 cards, but this has 150000/,
    ],
    [
      json({ ...STANDARD_BOARD, stationRents: Array(150_000).fill('') }),
      /stationRents: far too large, with 150,000/,
    ],
    [file('a,b\n'.repeat(5001)), /limit of 5,000 filled rows/],
    [file('a,'.repeat(201)), /a row has more than the limit of 200 filled cells/],
    [file(`${'a,'.repeat(200)}\n`.repeat(501)), /limit of 100,000 filled cells/],
    [file(`a${','.repeat(200_000)}a`), /a line has more than the limit/],
  ].map(([source, problem]) => [problem, source]),
)('refuses with %s', (problem, source) => {
  expect(problemsOf(source)).toEqual([expect.stringMatching(problem)]);
});
