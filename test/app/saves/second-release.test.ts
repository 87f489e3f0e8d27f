// `fixtures/data-2` is a data folder as commit 677e8cd left it. Beside it are what that release showed on opening each
// game, and its page's Local Storage as JSON. Never edit them.

import fs from 'node:fs';
import path from 'node:path';
import { BoardLibrary } from '../../../app/boards/library';
import { SettingsStore } from '../../../app/files/settings';
import { Replay } from '../../../app/saves/replay';
import { latestRemark } from '../../../app/shared/log';
import { logLines } from '../../../app/shared/log-lines';
import { seatChangesIn } from '../../../app/shared/seat-changes';
import { MainProcess } from '../../support/main-process';
import { scratchFolder } from '../../support/scratch';
import SHOWN from './fixtures/data-2-shown.json';

const FIXTURE = path.join(__dirname, 'fixtures/data-2');
const stored = (file) => JSON.parse(fs.readFileSync(path.join(FIXTURE, file), 'utf8'));

const root = scratchFolder();
let folder, main;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(root, 'data-'));
  fs.cpSync(FIXTURE, folder, { recursive: true });
  main = new MainProcess(folder);
});
afterEach(() => expect([main.warnings, main.troubles, main.faults]).toEqual([[], [], []]));

const warn = (message) => main.warnings.push(message);

describe.each(Object.entries(SHOWN))('the game "%s"', (_, shown) => {
  test('opens as it was left', async () => {
    await main.ask('saves:open', shown.ref);
    const { stage, asking, paused, finished, table, setup, bidLimits, beat } = main.view;
    expect(shown).toEqual({
      ...shown,
      stage,
      asking,
      paused,
      finished,
      decision: table.decision,
      round: table.round,
      cash: table.players.map(({ cash }) => cash),
      owners: table.owners,
      seats: setup.seats,
      bidLimits,
      remark: latestRemark(main.log),
      beat: beat && { event: beat.event, held: beat.held },
    });
  });

  test('has the log that it had, and its changes of seat', async () => {
    const listed = main.library.list(shown.ref.shelf).games.find(({ ref }) => ref.id === shown.ref.id);
    await main.ask('saves:open', shown.ref);
    const { table, setup } = main.view;
    const isNew = ({ entry }) => entry.type === 'began' || entry.kind === 'estate';
    const lines = logLines(table, setup.seats, main.log).filter((line) => !isNew(line));
    const reworded = (line) =>
      line
        .replace(/(?<= draws .*”) .*/, '')
        .replace(/ [^.]* now plays in the style of [^.]*\.$/, '')
        .replace(/in (the style of .*|another style\.)/, '');
    expect(lines.map(({ text }) => reworded(text))).toEqual(
      shown.log.filter((line) => !line.endsWith('in the trade.')).map(reworded),
    );
    const changes = shown.seatChanges.map((change) => ({ ...change, type: 'seated', event: undefined }));
    expect([listed.seatChanges, seatChangesIn(main.host.current.session.log)]).toEqual([changes, changes]);
  });

  test('plays on, and replays from its start', async () => {
    await main.ask('saves:open', shown.ref);
    main.send(main.view.id, { type: 'RESUME' });
    main.playUntil(({ table, finished }) => finished || table.round > shown.round + 1).host.current.keep();
    const { actions, shortfall } = new Replay(main.host.store.whole()).outline;
    expect([Math.sign(actions - shown.actions), shortfall]).toEqual([shown.finished ? 0 : 1, null]);
  });
});

test('every game is on its shelf, and Continue offers the last one played', () => {
  const listed = ['autosaves', 'saves', 'history'].flatMap((shelf) => main.library.list(shelf).games);
  expect(new Set(listed.map(({ ref }) => ref))).toEqual(new Set(Object.values(SHOWN).map(({ ref }) => ref)));
  expect(listed.flatMap(({ name }) => name ?? [])).toEqual(['Before tea']);
  expect(main.library.latest().ref).toEqual(SHOWN.family.ref);
});

test('a record that runs past its position costs only the record', async () => {
  const { ref, cash } = SHOWN.family;
  const file = path.join(folder, 'autosaves', ref.id, 'record.jsonl');
  const lines = fs.readFileSync(file, 'utf8').split('\n');
  const [longest] = lines.toSorted((one, other) => other.length - one.length);
  fs.writeFileSync(file, `${longest}\n`.repeat(lines.length));
  await main.ask('saves:open', ref);
  expect(main.view.table.players.map((player) => player.cash)).toEqual(cash);
  expect(main.warnings.splice(0)).toEqual([expect.stringMatching(/record of this game was damaged/)]);
});

test('a board keeps its money and its picture, in the library and in its game', async () => {
  const library = new BoardLibrary(folder, warn);
  const { id, board } = library.list().at(-1);
  expect({ format: 'property-tycoon-board', version: 2, ...board }).toEqual(stored(`boards/${id}.json`));
  expect(board).toMatchObject({ name: 'Tromsø', currency: 'kr', currencySide: 'after', salary: 150 });
  const { picture } = board.squares[1];
  expect(library.pictures.pack(board)).toEqual({
    [picture]: fs.readFileSync(path.join(FIXTURE, 'pictures', `${picture}.webp`), 'base64'),
  });
  await main.ask('saves:open', SHOWN.town.ref);
  expect(main.view.table.board).toEqual(board);
});

test('the settings hold', () => {
  expect({ version: 1, ...new SettingsStore(folder, warn).current }).toMatchObject(stored('settings.json'));
});
