import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import fs from 'node:fs';
import path from 'node:path';
import { afterGame, costOfStopping, RIVALS } from '../../../app/players/rate';
import { preparedGame } from '../../../app/shared/position';
import { seatFor } from '../../../app/shared/players/players';
import { ANCHORS, describeRating, FIRST_RATING } from '../../../app/shared/players/rating';
import { positionSchema } from '../../../app/shared/schemas/position';
import { MainProcess } from '../../support/main-process';
import { scratchFolder } from '../../support/scratch';
import { setupOf } from '../../support/test-game';

const root = scratchFolder();
let folder, main;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(root, 'data-'));
  main = new MainProcess(folder, { speed: 'instant' });
});
afterEach(() => {
  jest.restoreAllMocks();
  expect(main.faults).toEqual([]);
});

const HOTELS = { 'The Old Creek': 'hotel', 'Gangsters Paradise': 'hotel' };
/** She is asked whether to buy, and later cannot pay. */
const BEHIND = {
  players: [
    { cash: 120, at: 4 },
    { cash: 5000, deeds: HOTELS },
  ],
  dice: [[1, 2]],
};
const WINNING = {
  players: [{ deeds: HOTELS }, { cash: 1 }],
  dice: [
    [4, 6],
    [1, 2],
  ],
};

function start({
  position = BEHIND,
  round = 10,
  board = STANDARD_BOARD,
  seed = null,
  seat = {},
  ...options
} = {}) {
  const setup = setupOf({ seats: ['person', 'hard'], ...options });
  setup.seats[0] = { ...seatFor(main.players.last, 'boot'), ...seat };
  const players = position.players.map((player, index) => ({ name: setup.seats[index].name, ...player }));
  main.host.startNew(setup, board, seed, () => {
    const game = preparedGame(positionSchema.parse({ ...position, players }), board, 1);
    return { ...game, table: { ...game.table, round } };
  });
  return main.view.id;
}
const restart = (settings?) => (main = new MainProcess(folder, { speed: 'instant', settings }));
const rating = () => main.players.last.rating;
const send = (intent) => main.send(main.view.id, intent);
const finish = () => main.playUntil(({ finished }) => finished);
const isRated = () => main.players.household.underway.some(({ id }) => id === main.view.id);
const HARD = [{ mu: RIVALS.hard, sigma: 0 }];
const [WON, LOST] = [true, false].map((hasWon) => afterGame(FIRST_RATING, HARD, hasWon));

test('a win over more rivals, or better ones, is worth more, and each game lessens the doubt', () => {
  const gain = (...levels) =>
    afterGame(
      FIRST_RATING,
      levels.map((level) => ({ mu: RIVALS[level], sigma: 0 })),
      true,
    ).mu;
  expect(gain('easy')).toBeGreaterThan(FIRST_RATING.mu);
  expect(gain('hard')).toBeGreaterThan(gain('easy'));
  expect(gain('hard', 'hard')).toBeGreaterThan(gain('hard'));
  expect(LOST.mu).toBeLessThan(FIRST_RATING.mu);
  expect(LOST.sigma).toBeLessThan(FIRST_RATING.sigma);
});

test('stopping costs a whole loss when all is lost, and gains nothing when all is won', () => {
  const cost = (chances) => costOfStopping(FIRST_RATING, 0, [FIRST_RATING, ...HARD], chances);
  expect([cost([0, 1]), cost([1, 0])]).toEqual([expect.closeTo(FIRST_RATING.mu - LOST.mu), 0]);
});

test.each([
  [{ mu: 1000, sigma: 200, games: 0 }, 'Not rated yet'],
  [{ mu: 1000, sigma: 180, games: 1 }, 'Too early to tell'],
  [{ mu: 1700, sigma: 160, games: 4 }, 'Perhaps as good as Expert'],
  [{ mu: ANCHORS.hard + 20, sigma: 80, games: 30 }, 'About as good as Hard'],
  [{ mu: 1700, sigma: 80, games: 30 }, 'Better than Expert'],
])('%j is "%s"', (one, words) => expect(describeRating(one)).toBe(words));

describe('a finished game counts once', () => {
  test('and the results are told what it brought', async () => {
    const gameId = start({ position: WINNING });
    finish();
    const earned = [[{ kind: 'rating', name: 'Player 1', before: FIRST_RATING, after: WON }], []];
    expect((await main.ask('players:read')).credit).toEqual({ gameId, earned });
    await main.ask('saves:open', { shelf: 'history', id: gameId });
    expect(restart().players.last.rating).toEqual(WON);
  });

  test('wherever the game is killed', () => {
    start({ position: WINNING });
    const copies = [];
    const rename = fs.renameSync;
    const snapshot = () => {
      copies.push(fs.mkdtempSync(path.join(root, 'killed-')));
      fs.cpSync(folder, copies.at(-1), { recursive: true });
    };
    jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      snapshot();
      rename(from, to);
      snapshot();
    });
    finish();
    jest.restoreAllMocks();
    expect(copies.length).toBeGreaterThan(5);
    for (folder of copies) {
      if (restart().library.latest()) main.carryOn().playUntil(({ finished }) => finished);
      expect([rating(), main.warnings]).toEqual([WON, []]);
    }
  });

  test('on a full disk, once there is room', () => {
    start({ position: WINNING });
    jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {
      throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    });
    finish();
    expect([rating(), main.keeper.unwritten.map(({ thing }) => thing.kind).sort()]).toEqual([
      WON,
      ['game', 'players'],
    ]);
    jest.restoreAllMocks();
    main.keeper.retry();
    expect(restart().players.last.rating).toEqual(WON);
  });

  test('and so does a rematch of one that was continued', () => {
    start({ position: WINNING });
    restart().carryOn();
    finish().host.startAgain();
    expect(isRated()).toBe(true);
  });
});

test.each([
  ['a chosen seed', { seed: 7 }],
  ['a head start', { seat: { startingCash: 2000 } }],
  ['a guest', { seats: ['person', 'person'] }],
  ['a time limit', { minutes: 30 }],
  ['house rules', { rules: { ...PRESETS.tycoon, goBonus: 200 } }],
  [
    'a home-made board',
    {
      board: {
        ...STANDARD_BOARD,
        squares: STANDARD_BOARD.squares.map((square) => (square.price ? { ...square, price: 1 } : square)),
      },
    },
  ],
  ['a salary of its own', { board: { ...STANDARD_BOARD, salary: 5000 } }],
  ['station rents of its own', { board: { ...STANDARD_BOARD, stationRents: [900] } }],
  ['the coach', { coach: true }],
])('a game with %s is not rated', (_, { coach = false, ...options }) => {
  main.settings.change({ coach });
  start(options);
  main.act('retire');
  finish();
  expect(rating()).toEqual(FIRST_RATING);
});

test('the standard board is rated with any backdrop', () => {
  start({ board: { ...STANDARD_BOARD, backdrop: 'pier' } });
  expect(isRated()).toBe(true);
});

describe('walking away from a lost game gains nothing', () => {
  const WAYS = {
    deleting: (id) => main.ask('saves:delete', { shelf: 'autosaves', id }),
    leaving: () => main.host.leave(),
    'a kill': () => undefined,
    'starting one that is not rated': () => start({ seed: 7 }),
    'deleting after a kill': (id) => restart().ask('saves:delete', { shelf: 'autosaves', id }),
    'deleting, and opening an earlier save': async (id) => {
      await main.ask('saves:save', 'Before');
      await main.ask('saves:delete', { shelf: 'autosaves', id });
      await main.ask('saves:open', main.library.list('saves').games[0].ref);
      expect(isRated()).toBe(false);
    },
    'starting another': () => start({ position: WINNING }),
    'starting another after a kill': () => restart() && start({ position: WINNING }),
    'Finish now': () => send({ type: 'FINISH' }),
    'the coach': () => main.settings.change({ coach: true }),
    'a take-back': () => {
      main
        .act('roll')
        .playUntil(({ asking }) => asking === 0)
        .act('buy');
      send({ type: 'TAKE_BACK' });
    },
    'handing the seat to Expert': () =>
      send({ type: 'CHANGE_SEAT', seat: 0, occupant: { name: 'Pro', playedBy: 'expert' } }),
    'making the rival Easy': () =>
      send({ type: 'CHANGE_SEAT', seat: 1, occupant: { name: 'Bob', playedBy: 'easy' } }),
    'an earlier save': async () => {
      await main.ask('saves:save', 'Before');
      main.act('roll');
      const { ref } = main.library.list('saves').games[0];
      expect(await main.ask('players:atStake', ref)).toBe(main.view.id);
      await main.ask('saves:open', ref);
    },
    'playing on from the replay': async () => {
      await main.ask('replay:open', 'current');
      await main.ask('replay:playOn', 0);
    },
  };

  test.each(Object.keys(WAYS))('by %s', async (way) => {
    await WAYS[way](start());
    const atOnce = rating().mu;
    const cost = FIRST_RATING.mu - restart().players.last.rating.mu;
    expect(atOnce).toBe(way === 'a kill' ? FIRST_RATING.mu : rating().mu);
    expect(cost).toBeGreaterThan(0.8 * (FIRST_RATING.mu - LOST.mu));
    expect(cost).toBeLessThanOrEqual(FIRST_RATING.mu - LOST.mu);
  });

  test('by retiring while the computers play on', () => {
    start({ seats: ['person', 'hard', 'hard'], position: { players: [{}, {}, {}] } });
    main.act('retire').host.leave();
    expect(rating()).toEqual(afterGame(FIRST_RATING, [...HARD, ...HARD], false));
  });

  test('and a win that follows help is not rated', () => {
    start({ position: WINNING });
    main.settings.change({ coach: true });
    finish();
    expect(rating()).toEqual(FIRST_RATING);
  });
});

describe('nothing is lost by', () => {
  test('leaving a game and continuing it, even from its named save', async () => {
    start();
    await main.ask('saves:save', 'Friday');
    main.host.leave();
    const { ref } = restart().library.list('saves').games[0];
    expect(await main.ask('players:atStake', ref)).toBeNull();
    await main.ask('saves:open', ref);
    expect([rating().mu, isRated(), main.warnings]).toEqual([expect.closeTo(FIRST_RATING.mu), true, []]);
  });

  test('putting a game off for another, once it is taken up again', async () => {
    const id = start();
    start({ position: WINNING });
    await main.ask('saves:open', { shelf: 'autosaves', id });
    expect([rating().mu, isRated()]).toEqual([expect.closeTo(FIRST_RATING.mu), true]);
  });

  test('a false start', async () => {
    await main.ask('saves:delete', { shelf: 'autosaves', id: start({ round: 1 }) });
    expect(rating()).toEqual(FIRST_RATING);
  });

  test('a new name in the middle of a game', () => {
    start();
    const occupant = main.view.setup.seats[0];
    send({ type: 'CHANGE_SEAT', seat: 0, occupant: { ...occupant, name: 'Nan' } });
    expect([main.view.setup.seats[0].name, isRated()]).toEqual(['Nan', true]);
  });

  test('a coach that was left on: it is switched off', () => {
    start();
    restart({ coach: true }).carryOn();
    expect([main.settings.current.coach, isRated()]).toEqual([false, true]);
  });
});

test('two players are rated against each other, from where they both stood', async () => {
  const player = await main.ask('players:add', { name: 'Bob', portrait: 'dandy' });
  const setup = setupOf();
  setup.seats = [seatFor(main.players.last, 'boot'), { ...setup.seats[1], player }];
  main.host.startNew(setup, STANDARD_BOARD, null);
  main.act('retire');
  expect(main.players.household.players.map((one) => one.rating)).toEqual(
    [false, true].map((hasWon) => afterGame(FIRST_RATING, [FIRST_RATING], hasWon)),
  );
});
