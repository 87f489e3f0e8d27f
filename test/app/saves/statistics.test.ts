import { worthOf } from '@property-tycoon/engine';
import { accountsOf, investmentsOf, Ledger, withLastRents } from '@property-tycoon/engine/analysis';
import { Replay } from '../../../app/saves/replay';
import { statisticsOf } from '../../../app/saves/statistics';
import { play } from '../../support/positions';
import { BRISK, playedSave, savesOfAGame } from '../../support/saves';
import { recordOf } from '../../support/test-game';

/** The first game that ends in good time, and is longer than the stretch between a replay's checkpoints. */
function fittingGame(seed = 1) {
  const options = { seats: ['normal', 'normal', 'easy'], rules: BRISK, seed };
  const finished = playedSave(options, ({ round }) => round > 60);
  const fits =
    finished.session.game.table.decision.kind === 'over' && recordOf(finished.session).length > 256;
  return fits || seed === 30 ? { options, finished } : fittingGame(seed + 1);
}

function investmentsIn({ table }, events) {
  const ledger = new Ledger();
  for (const event of events) ledger.see(event, table);
  return investmentsOf(table, ledger.entries);
}

const { options, finished } = fittingGame();

test('every frame of a replay is the table as it stood, and can be played on from', () => {
  const replay = new Replay(finished);
  expect(replay.outline).toMatchObject({ actions: recordOf(finished.session).length, shortfall: null });
  expect(recordOf(finished.session).length).toBeGreaterThan(256);
  for (const [index, { session }] of [...savesOfAGame(options)].entries()) {
    if (index % 64 < 62) continue;
    expect(replay.frame(index + 1).table).toEqual(session.game.table);
    const { game, log, elapsedMs } = session;
    expect(replay.saveAt(index + 1).session).toMatchObject({ game, log, elapsedMs });
  }
});

test("a finished game's worth runs from the deal to the end, and its turning points are true", () => {
  const { worth, turningPoints, seed, table } = statisticsOf(finished);
  const replay = new Replay(finished);
  const worthsAt = (frame) => [0, 1, 2].map((seat) => worthOf(replay.frame(frame).table, seat));
  expect(seed).toBe(options.seed);
  expect(worth.map(({ round }) => round)).toEqual([...Array(table.round + 1).keys()]);
  expect([worth[0].worths, worth.at(-1).worths]).toEqual([worthsAt(0), worthsAt(Infinity)]);
  const bankruptcies = turningPoints.filter(({ kind }) => kind === 'bankrupt');
  expect(bankruptcies.map(({ seat }) => seat)).toEqual(table.departed);
});

test('the seed of an unfinished game is kept back', () => {
  expect(statisticsOf(playedSave(options, ({ round }) => round === 2)).seed).toBeNull();
});

test('rent, rolls and investments add up', () => {
  const { events, game } = play({
    dice: [
      [1, 2],
      [1, 2],
      [1, 1],
      [2, 3],
    ],
    actions: ['roll', 'buy', 'end', 'roll', 'end', 'roll', 'buy', 'mortgage Brighton Station', 'roll'],
  });
  const [ann, bob] = accountsOf(2, events);
  expect(ann).toEqual({ rentPaid: 0, rentReceived: 4, doubles: 1, rolls: [1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0] });
  expect(bob).toMatchObject({ rentPaid: 4, rentReceived: 0, doubles: 0 });
  expect(investmentsIn(game, events)).toEqual([
    { seat: 0, squares: [3], spent: 60, rent: 4, kept: 60, profit: 4 },
    { seat: 0, squares: [5], spent: 200, rent: 0, kept: 200, profit: 0 },
  ]);
});

test('a trade moves exactly its cash between the two ledgers', () => {
  const { events, game } = play({
    players: [
      { name: 'Ann', deeds: { 'Potter Avenue': 0 } },
      { name: 'Bob', deeds: { 'Sirat Mews': 0 } },
    ],
    actions: [{ offer: 'Bob', give: ['Potter Avenue', 280], get: ['Sirat Mews'] }, 'accept'],
  });
  const ann = investmentsIn(game, events).filter(({ seat }) => seat === 0);
  expect(ann).toMatchObject([
    { squares: [8], spent: 0, kept: 80 },
    { squares: [31], spent: 360, kept: 300 },
  ]);
});

test('what a bankrupt hands to a landlord counts as rent', () => {
  const { events } = play({
    players: [
      { name: 'Ann', cash: 3 },
      { name: 'Bob', deeds: { 'Gangsters Paradise': 0 } },
    ],
    dice: [[1, 2]],
    actions: ['roll', 'bankrupt'],
  });
  expect(accountsOf(2, withLastRents(events))).toMatchObject([{ rentPaid: 3 }, { rentReceived: 3 }]);
});
