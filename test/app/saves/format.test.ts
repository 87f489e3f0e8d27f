import fs from 'node:fs';
import path from 'node:path';
import { saveText } from '../../../app/saves/format';
import { parseSave, readSave } from '../../../app/saves/read';
import { Replay } from '../../../app/saves/replay';
import { MEGABYTE } from '../../../app/shared/file-size';
import { MAX_SAVE_MEGABYTES, SAVE_VERSION } from '../../../app/shared/save-limits';
import { BRISK, documentOf, playedSave, saveOf, savesOfEveryKind } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';
import { sessionOf, TestGame } from '../../support/test-game';

const folder = scratchFolder();
const parse = (content) => parseSave('game.tycoon', Buffer.from(content), 'game');
const seats = ['person', 'normal', 'easy'];
const save = playedSave(
  { seats, rules: { ...BRISK, startingCash: 20_000 } },
  ({ round, decision }) => round > 2 && decision.kind === 'roll',
);
const text = saveText(save);
const reverseKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test('every kind of moment reads back exactly', () => {
  for (const each of savesOfEveryKind()) expect(parse(saveText(each))).toEqual(each);
});

test.each(Array.from({ length: SAVE_VERSION }, (_, index) => index + 1))(
  'a real save of version %i opens and plays on',
  (version) => {
    const { session } = readSave(path.join(__dirname, `fixtures/version-${version}.tycoon`), 'game');
    const game = new TestGame({ session });
    expect(game.view).toMatchObject({ stage: 'AUCTION', asking: 0 });
    game.playUntil(({ table }) => table.round > session.game.table.round + 2);
    expect(game.faults).toEqual([]);
  },
);

test.each([
  ['a byte-order mark', `\ufeff${text}`],
  ['Windows line ends', text.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['keys in another order', JSON.stringify(documentOf(save), reverseKeys)],
  ['indentation', JSON.stringify(JSON.parse(text), null, 4)],
])('%s does no harm', (_, content) => {
  expect(parse(content)).toEqual(save);
  expect(new Replay(parse(content)).outline.shortfall).toBeNull();
});

test('a save whose record no longer replays still opens from its position', () => {
  const document = documentOf(save);
  document.seed++;
  const opened = parse(JSON.stringify(document));
  expect(opened.session.game).toEqual(save.session.game);
  expect(new Replay(opened).outline.shortfall).toMatch(/^action 1 \("roll"\) does not turn out/);
});

test("a computer's memory from another release is dropped, and its mood and its luck are kept", () => {
  const document = documentOf(save);
  const { level, random } = save.session.minds[1];
  document.position.minds[1] = { level, random, spirits: 70, grudges: ['Ann'] };
  expect(parse(JSON.stringify(document)).session.minds[1]).toMatchObject({
    random,
    spirits: 70,
    haggles: [],
  });
});

describe('is refused with its cause:', () => {
  test.each([
    ['an empty file', '', /the file is empty/],
    ['a truncated save', text.slice(0, -40), /cut short or damaged/],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), /not a Property Tycoon save/],
    ['a board', JSON.stringify(save.session.game.table.board), /not a Property Tycoon save/],
    [
      'millions of lists',
      text.replace('"record": [', `$&${'[],'.repeat(2e6)}`),
      /far more values than any game/,
    ],
    ['millions of numbers', text.replace('"owners":[', `$&${'0,'.repeat(6e6)}`), /far more values/],
    ['null', 'null', /not a Property Tycoon save/],
    ['a newer save', text.replace('"version": 3', '"version": 4, "more": 1'), /newer .*format 4/],
    [
      'endless nesting',
      text.replace('"name": null', `"name": ${'['.repeat(1e5)}${']'.repeat(1e5)}`),
      /name: nested far too deeply/,
    ],
  ])('%s', (_, content, cause) => {
    expect(() => parse(content)).toThrow(cause);
  });

  const debt = { from: 0, to: 0, amount: 5, reason: 'rent', square: 1 };
  const auction = { square: 0, bidders: [0, 1], highBid: 0, highBidder: null };
  test.each([
    [
      'negative cash',
      ({ table }) => (table.players[1].cash = -5),
      /position.table.players\[1\].cash: money cannot/,
    ],
    ['a token off the board', ({ table }) => (table.players[0].at = 40), /at: there is no such square/],
    ['an owner with no seat', ({ table }) => (table.owners[1] = 3), /owners\[1\]: there is no such seat/],
    ['an owned tax', ({ table }) => (table.owners[4] = 0), /impossible: Income Tax: it is not a deed/],
    [
      'a card twice',
      ({ chance }) => chance.decks.potLuck.push(0),
      /Pot Luck does not have each of its cards once/,
    ],
    ['a lost deck', ({ chance }) => delete chance.decks.potLuck, /the decks are not the board’s/],
    ['blank dice', ({ chance }) => chance.random.fill(0), /generator is blank/],
    ['a bankrupt who plays on', ({ table }) => (table.players[2].status = 'bankrupt'), /Cy is both in/],
    ['a turn out of order', ({ table }) => (table.turn = (table.turn + 1) % 3), /awaited out of turn/],
    [
      'a debt to oneself',
      ({ table }) => (table.decision = { kind: 'debt', seat: 0, charge: debt }),
      /cannot be owed/,
    ],
    ['an auction of Go', ({ table }) => (table.decision = { kind: 'bid', seat: 0, auction }), /cannot sell/],
    [
      'an unearned win',
      ({ table }) => (table.decision = { kind: 'over', seat: null, winners: [0] }),
      /nobody has won/,
    ],
    ['a computer with no mind', ({ minds }) => (minds[1] = null), /the mind of Bob/],
  ])('%s', (_, spoil, cause) => {
    const document = documentOf(save);
    spoil(document.position);
    expect(() => parse(JSON.stringify(document))).toThrow(cause);
  });

  test.each([
    [({ board }, many) => (board.squares = many), /board.squares: a board has 16 to 60 squares.* 150000/],
    [({ board }, many) => (board.decks.potLuck = many), /board.decks.potLuck: a deck has 1 to 100 cards/],
    [({ setup }, many) => (setup.seats = many), /setup.seats: far too large, with 150,000 entries/],
    [({ position }, many) => (position.table.charges = many), /position.table.charges: far too large/],
    [({ position }, many) => (position.minds = many), /position.minds: far too large/],
    [({ record }, many) => (record[0].events = many), /record\[0\].events\[0\].type/],
  ])('a list of absurd length (%#)', (spoil, cause) => {
    const document = documentOf(save);
    spoil(document, Array(150_000).fill({}));
    expect(() => parse(JSON.stringify(document))).toThrow(cause);
  });

  test.each([
    [({ position }) => position.eventCount--, /goes on past the position/],
    [({ position }) => (position.seatChanges = Array(150_000).fill({})), /position.seatChanges/],
    [
      ({ position }) => (position.milestones = [{ event: 1, kind: 'group', seat: 9, squares: [1] }]),
      /milestones\[0\].seat/,
    ],
  ])('a version 2 save that is spoilt (%#)', (spoil, cause) => {
    const document = JSON.parse(fs.readFileSync(path.join(__dirname, 'fixtures/version-2.tycoon'), 'utf8'));
    spoil(document);
    expect(() => parse(JSON.stringify(document))).toThrow(cause);
  });

  test('an impossible opening', () => {
    const document = documentOf(saveOf(sessionOf({ position: {} })));
    document.opening.table.owners[4] = 0;
    expect(() => parse(JSON.stringify(document))).toThrow(/impossible: Income Tax/);
  });

  test('a file past the limit', () => {
    const file = path.join(folder, 'huge.tycoon');
    fs.writeFileSync(file, text);
    fs.truncateSync(file, MAX_SAVE_MEGABYTES * MEGABYTE + 1);
    expect(() => readSave(file, 'game')).toThrow(/larger than the limit of 32 MB/);
  });
});
