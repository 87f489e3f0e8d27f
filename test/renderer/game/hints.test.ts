import {
  calculateRent,
  legalActions,
  PRESETS,
  refusalOf,
  STANDARD_BOARD,
  step,
} from '@property-tycoon/engine';
import { playGame } from '@property-tycoon/engine/computer';
import { copyGame, deedsOf, layoutOf, leastBid, rentWaiver } from '@property-tycoon/engine/rules';
import fc from 'fast-check';
import sandcastleBay from '../../../assets/boards/sandcastle-bay.json';
import { hintsFor } from '../../../renderer/game/table/hints';
import { useDevice } from '../../../renderer/input/device';
import { mixedRules } from '../../engine/random-play';
import { gameAt } from '../../support/positions';
import { setupOf } from '../../support/test-game';

const setup = setupOf({ seats: ['person', 'normal', 'normal'] });
function namesAt(table, { panel = null, log = [], ...more } = {}) {
  const { seat } = table.decision;
  const view = {
    table,
    setup,
    asking: seat,
    awaited: seat,
    turnEndsInMs: null,
    decisionMsLeft: null,
    ...more,
  };
  return hintsFor(view, log, panel).map(([name]) => name);
}
const after = (game, action) => step(game, action).game.table;
const may = (table, type) => legalActions(table).some((action) => action.type === type);
const groupsOf = ({ board, owners }, seat) =>
  layoutOf(board).streetGroups.filter((group) => group.every((square) => owners[square] === seat));

function collectsInJail({ table }, seat) {
  const players = table.players.with(seat, { ...table.players[seat], status: 'jailed' });
  return !rentWaiver({ ...table, players, owners: table.owners.with(1, seat), mortgaged: [] }, 1);
}

/** What each hint claims, put to the engine. */
const CLAIMS = {
  station: ({ table }) => table.board.stationRents[1] > table.board.stationRents[0],
  utility: ({ table }) => {
    const square = table.board.squares.findIndex(({ kind }) => kind === 'utility');
    const owned = { ...table, owners: table.owners.with(square, table.decision.seat) };
    return calculateRent(owned, square, 7) === 7 * calculateRent(owned, square, 1);
  },
  bidUpTo: ({ table }) => table.decision.kind === 'bid',
  raiseCash: ({ table }) => may(table, 'mortgage'),
  bail: ({ table }, seat) => table.players[seat].status === 'jailed',
  ruin: ({ table }) => may(table, 'bankrupt'),
  answer: ({ table }) => may(table, 'accept') && may(table, 'reject'),
  double: ({ table }) => table.dice[0] === table.dice[1],
  hotel: ({ table }) => table.buildings.includes(table.rules.housesBeforeHotel),
  reach: ({ table }) => may(table, 'roll'),
  steep: ({ table }) => table.owners.some((owner, at) => owner >= 0 && calculateRent(table, at, 7) >= 200),
  visiting: ({ table }, seat) => table.players[seat].status === 'playing',
  worth: ({ table: { rules } }) => rules.roundLimit || rules.targetWorth || rules.endAtFirstBankruptcy,
  pot: ({ table }) => table.rules.freeParking !== 'none',
  mortgaged: ({ table }) => rentWaiver(table, table.mortgaged.indexOf(true)),
  players: ({ table }, seat) => table.owners.includes(seat),
  point: ({ table }) => may(table, 'roll'),
  menu: ({ table }) => may(table, 'roll'),
  card: ({ table }) => may(table, 'draw'),
  roll: ({ table }) => may(table, 'roll'),
  firstLap: ({ table }) => table.rules.lapBeforeBuying,
  buy: ({ table }) => table.board.squares[table.decision.square].houseCost > 0,
  decline: (game) => step(game, { type: 'pass' }).events.some(({ type }) => type === 'auctionOpened'),
  auction: ({ table }) =>
    !refusalOf(table, { type: 'bid', amount: leastBid(table, table.decision.auction) }) &&
    table.rules.auctionFloor < 100,
  jail: ({ table }) => (may(table, 'pay') || may(table, 'card')) && deedsOf(table, -1).length > 0,
  jailRents: (game, seat) => !collectsInJail(game, seat),
  jailShelter: collectsInJail,
  debt: ({ table }) => may(table, 'mortgage'),
  offer: (game) => {
    const { from } = game.table.decision.offer;
    const had = groupsOf(game.table, from);
    return groupsOf(after(game, { type: 'accept' }), from).some((group) => !had.includes(group));
  },
  pocketRoll: ({ table }) => may(table, 'roll'),
  pocketBuy: ({ table }) => may(table, 'buy'),
  pocketBuild: ({ table }) => may(table, 'build'),
  pocketRace: ({ table }) => table.rules.targetWorth > 0,
  build: ({ table }) => may(table, 'build'),
  trade: ({ table }) => table.rules.trading,
  skip: ({ table }) =>
    table.players.slice(1).some(({ status }) => status === 'playing' || status === 'jailed'),
};

test('every hint is true whenever it could be shown, under each preset and mixed house rules', () => {
  const mixes = fc.sample(mixedRules, { seed: 1, numRuns: 12 });
  const [shown, untrue] = [new Set(), new Set()];
  for (const [seed, rules] of [...Object.values(PRESETS), ...mixes].entries()) {
    const onAction = (game) => {
      for (const name of namesAt(game.table)) {
        shown.add(name);
        if (!CLAIMS[name](copyGame(game), game.table.decision.seat)) untrue.add(`${name} in game ${seed}`);
      }
    };
    playGame({
      board: rules === PRESETS.pocket ? sandcastleBay : STANDARD_BOARD,
      rules,
      levels: Array(3).fill('normal'),
      seed,
      maxRounds: 50,
      onAction,
    });
  }
  expect([...untrue]).toEqual([]);
  expect([...shown].sort()).toEqual(Object.keys(CLAIMS).sort());
});

test.each([
  ['a mortgage would save the debtor', 0, true],
  ['nothing would', 'hotel', false],
])('mortgages are explained only if they can help: %s', (_, built, isShown) => {
  const game = gameAt({
    players: [
      { name: 'Ann', at: 37, cash: 1, deeds: { 'Hove Station': 0, 'Falmer Station': 0 } },
      { name: 'Bob', deeds: { 'James Webb Way': built, 'Turing Heights': built } },
    ],
    dice: [[1, 2]],
  });
  const table = after(game, { type: 'roll' });
  expect([table.decision.kind, namesAt(table).includes('debt')]).toEqual(['debt', isShown]);
});

test('no hint speaks to a controller of a key, or of pointing', () => {
  const { table } = gameAt({
    rules: { lapBeforeBuying: false },
    players: [{ name: 'Ann' }, { name: 'Bob' }],
  });
  const view = { table: { ...table, round: 3 }, setup, asking: 0, awaited: 0, turnEndsInMs: null };
  const [atDesk, withPad] = ['desk', 'controller'].map((device) => {
    useDevice.setState({ device });
    return String(hintsFor(view, [], null));
  });
  useDevice.setState({ device: 'desk' });
  expect(atDesk).toMatch(/Space.*Point at/);
  expect(withPad).not.toMatch(/Space|Point at/);
});
