import { STANDARD_BOARD } from '@property-tycoon/engine';
import fs from 'node:fs';
import path from 'node:path';
import { parOf } from '../../../app/players/daily';
import { firstHousehold } from '../../../app/players/roster';
import { underPresentNames } from '../../../app/saves/review';
import { dailyScore } from '../../../app/shared/players/daily';
import { ownerOf, seatFor } from '../../../app/shared/players/players';
import { describeCredits, mainOccupants } from '../../../app/shared/seat-changes';
import { MainProcess } from '../../support/main-process';
import { scratchFolder } from '../../support/scratch';
import { setupOf } from '../../support/test-game';
import { denyReading } from '../../support/unreadable';

const root = scratchFolder();
let folder, main;
const restart = (settings?) => (main = new MainProcess(folder, { speed: 'instant', settings }));
const fresh = () => (folder = fs.mkdtempSync(path.join(root, 'data-')));
const restartAfresh = () => fresh() && restart();
beforeEach(restartAfresh);
afterEach(() => {
  jest.restoreAllMocks();
  expect(main.faults).toEqual([]);
});

const file = (name = 'players.json') => path.join(folder, name);
const text = (name?) => fs.readFileSync(file(name), 'utf8');
const names = () => main.players.household.players.map(({ name }) => name);
const add = (name) => main.ask('players:add', { name, portrait: 'dandy' });
const rename = (id, name) => main.ask('players:edit', { id, name, portrait: 'dandy' });
const records = async () =>
  (await main.ask('history:read', 0)).records.flatMap(({ seat, played }) =>
    seat.playedBy === 'person' ? [[seat.name, played]] : [],
  );

function loseAs(seat) {
  const setup = setupOf({ seats: ['person', 'easy'], names: ['', 'Rival'] });
  main.host.startNew({ ...setup, seats: setup.seats.with(0, seat) }, STANDARD_BOARD, 1);
  main.act('retire').playUntil(({ finished }) => finished);
}
const guest = (name) => ({ name, token: 'boot', playedBy: 'person' });

describe('the people of an earlier release', () => {
  test.each(['data-1', 'data-2'])(
    'become players once, with their hints and records (%s)',
    async (fixture) => {
      fs.cpSync(path.join(__dirname, '../saves/fixtures', fixture), fresh(), { recursive: true });
      restart({ hintsSeen: ['roll'] });
      expect(main.players.last).toMatchObject({ name: 'Ann', hintsSeen: ['roll'], isUnnamed: false });
      await rename(main.players.last.id, 'Nan');
      loseAs(seatFor(main.players.last, 'boot'));
      expect(await records()).toContainEqual(['Nan', 2]);
      await main.ask('players:delete', main.players.last.id);
      restart();
      expect(names().filter((name) => ['Ann', 'Nan'].includes(name))).toEqual([]);
    },
  );

  test('are one player as "Player 1" in any language, and guests as "Player 2"', () => {
    const { players } = firstHousehold(['Spieler 1', 'Player 2', 'You', 'Player 1', ' you'].map(guest), []);
    expect(players.map(({ name, isUnnamed }) => [name, isUnnamed])).toEqual([
      ['Player 1', true],
      ['You', false],
    ]);
    expect(ownerOf(players, guest('Spieler 1'), '2020-01-01T00:00:00Z')).toBe(players[0]);
  });

  test('do not include a guest who comes later', () => {
    loseAs(guest('Gran'));
    restart();
    expect(names()).toEqual(['Player 1']);
  });
});

test('a new name splits neither a record nor a form, and does not hand them to its next holder', async () => {
  const id = await add('Ann');
  await main.ask('players:choose', id);
  loseAs(seatFor(main.players.last, 'boot'));
  const save = main.host.store.whole();
  await rename(id, 'Nan');
  await main.ask('players:choose', await add('Ann'));
  loseAs(seatFor(main.players.last, 'boot'));
  expect((await records()).sort()).toEqual([
    ['Ann', 1],
    ['Nan', 1],
  ]);
  const form = { name: 'Ann', lost: 1, stake: 2 };
  expect(underPresentNames([form], save, main.players.household.players)).toEqual([{ ...form, name: 'Nan' }]);
});

test('a seat that passed between two players counts for the one who had it longest', () => {
  const [ann, bob] = ['Ann', 'Bob'].map((name) => ({ ...guest(name), player: name }));
  const changes = [{ type: 'seated', round: 30, seat: 0, before: ann, after: bob }];
  expect(mainOccupants([bob], changes, 40)).toEqual([ann]);
  expect(describeCredits([bob], changes, 90)).toEqual([
    expect.stringMatching(/counts for .?Bob.?, who had it longest/),
  ]);
});

test('a name is as long as it looks, however its accents are stored', async () => {
  const name = 'Éléonore-Hélène'.normalize('NFD');
  await add(` ${name} `);
  expect(restart() && names()).toContain(name);
});

test('a name must be free', async () => {
  await add('Ann');
  await expect(add(' ANN')).rejects.toThrow('Another player already has this name.');
});

test('a change that could not be read back is refused', () => {
  const spoil = () => main.players.changePlayer(main.players.last.id, ({ rating }) => (rating.mu = NaN));
  expect(spoil).toThrow('rating.mu');
  expect([restart().players.last.rating.mu, main.warnings]).toEqual([1000, []]);
});

test('a deleted player is in no file', async () => {
  const id = await add('Zebedee');
  await add('Ann');
  await main.ask('players:delete', id);
  expect(fs.readdirSync(folder).filter((name) => text(name).includes('Zebedee'))).toEqual([]);
  expect(restart() && names()).toEqual(['Player 1', 'Ann']);
});

test('and is cut out of the damaged copies, where the others stay', async () => {
  const id = await add('Zebedee');
  await main.ask('players:puzzle', { id, puzzle: 'Zebedee’s own', isRight: false });
  await add('Ann');
  await add('Bob');
  const whole = text();
  fs.writeFileSync(file('players.damaged.json'), whole.replace(id, crypto.randomUUID()).slice(0, -9));
  fs.writeFileSync(file(), JSON.stringify(JSON.parse(whole), null, 2).slice(0, -9));
  await restart().ask('players:delete', id);
  const holding = (name) => fs.readdirSync(folder).filter((one) => text(one).includes(name));
  expect([holding('Zebedee'), holding('Bob').sort()]).toEqual([
    [],
    ['players.damaged-2.json', 'players.damaged.json'],
  ]);
});

describe('an exported player', () => {
  let exported, ann;
  beforeEach(async () => {
    const id = await add('Ann');
    main.players.changePlayer(id, (player) => (player.rating = { mu: 1234, sigma: 70, games: 20 }));
    ann = main.players.household.players[1];
    main.chosenFile = exported = path.join(root, 'Ann.json');
    await main.ask('players:export', id);
  });
  const takeIn = () => Object.assign(main, { chosenFile: exported }).ask('players:import');

  test('comes whole to a new computer, and takes the place of its blank player', async () => {
    restartAfresh();
    expect(await takeIn()).toEqual(['Ann']);
    expect(restart().players.household.players).toEqual([ann]);
  });

  test('can be dropped on the window, even as UTF-16', async () => {
    const bytes = Uint8Array.from(Buffer.from(`\ufeff${fs.readFileSync(exported, 'utf8')}`, 'utf16le'));
    restartAfresh();
    expect(await main.ask('players:drop', { name: 'Ann.json', bytes })).toEqual(['Ann']);
  });

  test('replaces nobody', async () => {
    expect([await takeIn(), main.warnings]).toEqual([[], [expect.stringContaining('Already here')]]);
    restartAfresh();
    await add('Ann');
    expect(await takeIn()).toEqual(['Ann (2)']);
  });

  test.each([
    ['"mu":1234', '"mu":"high"', /rating.mu/],
    ['"version":1', '"version":2', /newer Property Tycoon/],
    ['property-tycoon-players', 'property-tycoon-save', /not a file of Property Tycoon players/],
    ['"formerNames":[]', `"formerNames":[${'1,'.repeat(100_000)}1]`, /far too large/],
  ])('is refused with the cause, if %s is changed', async (from, to, cause) => {
    fs.writeFileSync(exported, fs.readFileSync(exported, 'utf8').replace(from, to));
    await expect(takeIn()).rejects.toThrow(cause);
  });
});

describe('players.json', () => {
  beforeEach(() => add('Ann').then(() => add('Bob')));

  test('goes back a step if it is damaged, and every damaged copy is kept', async () => {
    for (const damage of ['first', 'second']) {
      fs.writeFileSync(file(), damage);
      expect([restart() && names(), main.warnings.length]).toEqual([['Player 1', 'Ann'], 1]);
      await add('Cy');
    }
    expect([text('players.damaged.json'), text('players.damaged-2.json')]).toEqual(['first', 'second']);
  });

  test('is kept with its last good copy, if both are damaged', async () => {
    fs.writeFileSync(file(), 'one');
    fs.writeFileSync(file('players.previous.json'), 'other');
    restart();
    await add('Cy');
    expect([text('players.damaged.json'), text('players.damaged-2.json')]).toEqual(['one', 'other']);
  });

  test.each(['players.json', 'players.json.part'])(
    'is never written while %s is from a newer game',
    async (name) => {
      fs.writeFileSync(file(name), text().replace('"version":1', '"version":2'));
      const everything = () => fs.readdirSync(folder).map((one) => [one, text(one)]);
      const before = everything();
      restart();
      await add('Cy');
      expect(everything()).toEqual(before);
      expect(main.keeper.trouble).toEqual({ kind: 'players', cause: expect.stringContaining('newer') });
    },
  );

  test('is joined by what was earned while it could not be read', async () => {
    const allow = denyReading('players.json');
    restart();
    await add('Cy');
    allow();
    main.keeper.retry();
    expect(restart() && names()).toEqual(['Player 1', 'Ann', 'Bob', 'Cy']);
  });
});

describe('today’s game', () => {
  const DATE = '2027-03-14';
  const play = async (date = DATE) => {
    await main.ask('daily:start', date);
    return main.playUntil(({ finished }) => finished).view.table;
  };

  test('is the same for everyone on a date, and another on the next', async () => {
    const { owners, players } = await play();
    restartAfresh();
    await rename(main.players.last.id, 'Ann');
    const other = await play();
    expect([other.owners, other.players.slice(1)]).toEqual([owners, players.slice(1)]);
    expect((await play('2027-03-15')).owners).not.toEqual(owners);
  });

  test('goes on where it was left, and only its first try counts', async () => {
    await main.ask('daily:start', DATE);
    const { id } = main.act('roll').view;
    restart();
    const worth = dailyScore(await play());
    expect(main.view.id).toBe(id);
    await main.ask('daily:start', DATE);
    main.act('retire').playUntil(({ finished }) => finished);
    expect(main.players.last).toMatchObject({ days: [{ date: DATE, worth }], rating: { games: 0 } });
  });

  test('has no score if Expert is handed the seat', async () => {
    await main.ask('daily:start', DATE);
    main.send(main.view.id, { type: 'CHANGE_SEAT', seat: 0, occupant: { name: 'Pro', playedBy: 'expert' } });
    main.playUntil(({ finished }) => finished);
    expect(main.players.last.days).toEqual([{ date: DATE, worth: null }]);
  });

  test('has no score once an earlier save has shown the dice to come', async () => {
    await main.ask('daily:start', DATE);
    await main.ask('saves:save', 'Before');
    main.act('roll');
    await main.ask('saves:open', main.library.list('saves').games[0].ref);
    main.playUntil(({ finished }) => finished);
    expect(main.players.last.days).toEqual([{ date: DATE, worth: null }]);
  });

  test('has one par', () => {
    expect(parOf(DATE)).toBe(parOf(DATE));
    expect(parOf(DATE)).not.toBe(parOf('2027-03-15'));
  });
});
