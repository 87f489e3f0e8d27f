import { STANDARD_BOARD } from '@property-tycoon/engine';
import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { creditChallenge, startChallenge } from '../../../app/players/season';
import { standingOf } from '../../../app/shared/season/goal';
import {
  greetingFor,
  isLocked,
  lastOpened,
  nextChallenge,
  winsToOpen,
} from '../../../app/shared/season/record';
import { challengeCalled, CHALLENGES, PLACES } from '../../../app/shared/season/season';
import { MainProcess } from '../../support/main-process';
import { scratchFolder } from '../../support/scratch';
import { setupOf, TestGame } from '../../support/test-game';

const scratch = scratchFolder();
let folder;
beforeEach(() => (folder = mkdtempSync(path.join(scratch, 'data-'))));

const won = (count, stars = 1) =>
  Object.fromEntries(CHALLENGES.slice(0, count).map(({ id }) => [id, { stars, last: 'won', round: 5 }]));
const finished = (view) => view.finished;

function begin(main, id, seed, season = {}) {
  main.players.changePlayer(main.players.last.id, (player) => (player.season = season));
  const seeded = { startNew: (setup, board, _, prepare) => main.host.startNew(setup, board, seed, prepare) };
  startChallenge(seeded, main.players.last, id);
  return main;
}

/** The first challenge's goal, on a table where the second throw lands Bob on Ann's hotel. */
function nearlyWon(options = {}) {
  const setup = setupOf({ seats: ['person', 'easy'], occasion: { kind: 'challenge', id: 'swaps' } });
  const deeds = { 'Bishop Drive': 'hotel', 'Dunham Street': 'hotel', 'Broyles Lane': 'hotel' };
  const players = [
    { cash: 0, at: 8, deeds },
    { cash: 9000, at: 11 },
  ];
  return new TestGame({
    setup,
    position: {
      players,
      dice: [
        [1, 2],
        [2, 4],
      ],
    },
    ...options,
  });
}

test('the game ends with the rent that meets its goal, and the poorer player has won', () => {
  const game = nearlyWon().playUntil(finished);
  expect(game.actions).toEqual(['roll', 'end', 'roll', 'time']);
  expect(game.lines.slice(-2)).toEqual([expect.stringContaining('£950'), 'Ann wins the game.']);
  expect(game.faults).toEqual([]);

  const player = { season: { ...won(4), swaps: { stars: 2, last: 'lost', round: 9 } } };
  player.season['paper-round'].stars = 0;
  expect(isLocked([player], 'bucket')).toBe(true);
  player.season['paper-round'].stars = 1;
  expect(creditChallenge(player, game.kept)).toEqual([{ kind: 'stars', gained: 1, isPrizeWon: true }]);
  expect(player.season.swaps).toEqual({ stars: 3, last: 'perfect', round: 1 });
  expect(isLocked([{ season: {} }, player], 'bucket')).toBe(false);
});

test('a kill between the winning rent and the end loses neither', () => {
  const { kept } = nearlyWon().playUntil(({ stage }) => stage === 'POPUP_DISPLAY');
  const game = new TestGame({ session: structuredClone(kept) }).playUntil(finished);
  expect([game.view.table.decision.winners, game.faults]).toEqual([[0], []]);
});

test('a challenge cannot be finished early, nor handed to another player', () => {
  const game = nearlyWon();
  const { log } = game.kept;
  game.send({ type: 'FINISH' });
  game.send({ type: 'CHANGE_SEAT', seat: 1, occupant: { name: 'Bob', playedBy: 'person' } });
  expect(game.running.session.log).toEqual(log);
});

test('no round is begun beyond the last', () => {
  const { kept: session } = nearlyWon();
  const { rounds } = challengeCalled('swaps').goal;
  session.game.table.round = rounds;
  session.game.table.players[1].at = 4;
  const game = new TestGame({ session }).playUntil(finished);
  expect(game.view.table).toMatchObject({ round: rounds, decision: { winners: [1] } });
});

test.each(['swaps', 'sticker-album', 'housing-shortage'])(
  '%s survives a kill, is credited once, and replays to its end',
  async (id) => {
    const challenge = challengeCalled(id);
    const before = won(CHALLENGES.indexOf(challenge));
    begin(new MainProcess(folder, { speed: 'instant' }), id, 4, before).playUntil(
      ({ table }) => table.round === 2,
    );
    const main = new MainProcess(folder, { speed: 'instant' }).carryOn().playUntil(finished);
    const { stars } = standingOf(challenge, main.view.table, main.log);
    expect(main.ledger.latest.earned[0]).toEqual([expect.objectContaining({ kind: 'stars', gained: stars })]);
    expect(new MainProcess(folder).players.last.season).toEqual({
      ...before,
      [id]: expect.objectContaining({ stars }),
    });

    expect(main.library.history(1)).toMatchObject({ total: 1, records: [], played: [] });

    const ref = { shelf: 'history', id: main.view.id };
    const { actions, shortfall } = await main.ask('replay:open', ref);
    expect(shortfall).toBeNull();
    expect((await main.ask('replay:frame', actions)).table.decision).toEqual(main.view.table.decision);
    expect([...main.faults, ...main.warnings]).toEqual([]);
  },
);

test('giving up is a loss that the host remembers, and takes no star away', () => {
  const main = begin(new MainProcess(folder), 'swaps', 1, won(1, 2)).act('retire').playUntil(finished);
  expect(main.players.last.season.swaps).toEqual({ stars: 2, last: 'lost', round: 1 });
});

test('a host recalls the last try at any challenge of theirs, and none of another host’s', () => {
  const [pip, alf, singh] = PLACES;
  begin(new MainProcess(folder), 'swaps', 1, won(5)).act('retire').playUntil(finished);
  const { last } = new MainProcess(folder).players;
  const greetings = [pip.challenges[0], pip.challenges[1], alf.challenges[0], singh.challenges[0]];
  expect(greetings.map((challenge) => greetingFor(last, challenge))).toEqual([
    pip.words.lost,
    `“Three Odd Streets”? ${pip.words.lost}`,
    alf.words.won,
    singh.words.first,
  ]);
});

test('a save that undoes a throw earns nothing, and nor does the try that it came from', async () => {
  const main = begin(new MainProcess(folder, { speed: 'instant' }), 'swaps', 4);
  const original = main.view.id;
  await main.ask('saves:save', 'Before');
  main.playUntil(({ table }) => table.round === 2);
  await main.ask('saves:open', main.library.list('saves').games[0].ref);
  main.playUntil(finished);
  await main.ask('saves:open', { shelf: 'autosaves', id: original });
  expect(main.playUntil(finished).players.last.season).toEqual({});
});

test('each try has dice and cards of its own', () => {
  const main = new MainProcess(folder);
  const [one, other] = [0, 1].map(() => begin(main, 'swaps', null).host.current.session.game);
  expect(other.table).toEqual(one.table);
  expect(other.chance.random).not.toEqual(one.chance.random);
  expect(one.table.board.squares).toEqual(STANDARD_BOARD.squares);
});

test('three are open at a time, and the next is the first beyond the one just played', () => {
  const season = { ...won(3), swaps: { stars: 0, last: 'lost', round: 5 } };
  expect(CHALLENGES.slice(0, 7).map((one) => winsToOpen({ season }, one))).toEqual([0, 0, 0, 0, 0, 1, 2]);
  expect(lastOpened({ season })).toBe(CHALLENGES[4]);
  expect(nextChallenge({ season })).toBe(CHALLENGES[0]);
  expect(nextChallenge({ season }, CHALLENGES[2])).toBe(CHALLENGES[3]);
  expect(begin(new MainProcess(folder), CHALLENGES[5].id, 1, season).view).toBeNull();
});

test('a player who is called Pip can play against Pip', () => {
  const main = new MainProcess(folder);
  main.players.changePlayer(main.players.last.id, (player) => (player.name = 'pip'));
  begin(main, 'swaps', 1);
  expect(new MainProcess(folder).carryOn().view.setup.seats.map(({ name }) => name)).toEqual([
    'pip',
    'Pip II',
    'Alf',
  ]);
});
