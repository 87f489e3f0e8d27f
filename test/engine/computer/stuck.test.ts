import { evaluate } from '@property-tycoon/engine/analysis';
import { isStuck } from '@property-tycoon/engine/cast';
import { createMind } from '@property-tycoon/engine/computer';
import { copyGame, layoutOf } from '@property-tycoon/engine/rules';
import { BANK } from '../../../engine/src/model/game';
import { gameAt } from '../../support/positions';
import { at, BLUE, moveOf, offerToBob, ORANGE, PLAYING_LEVELS, playOut, RED, take } from './table';

/** Ann and Bob share every group, and each holds the most of every other one. */
function split(round, cash = 1200, rules = {}) {
  const game = gameAt({ players: ['Ann', 'Bob'].map((name) => ({ name, cash })), rules });
  const { table } = game;
  for (const [index, set] of layoutOf(table.board).sets.entries())
    for (const [place, square] of set.entries()) table.owners[square] = (index + Number(place === 0)) % 2;
  Object.assign(table, { round, decision: { kind: 'end', seat: 0 } });
  return game;
}

describe('a game is stuck', () => {
  const stuckWith = (change) => {
    const { table } = split(40);
    change(table);
    return isStuck(table);
  };
  const hand = (table, names, owner) => names.forEach((name) => (table.owners[at(name)] = owner));

  test('when nobody can build', () => expect(isStuck(split(40).table)).toBe(true));
  test('not in the opening', () => expect(isStuck(split(20).table)).toBe(false));

  test('not while the bank has the rest of a group', () => {
    expect(stuckWith((table) => hand(table, ORANGE.slice(1), BANK))).toBe(false);
  });

  test('not while a group waits to be built on', () => {
    expect(stuckWith((table) => hand(table, ORANGE, 0))).toBe(false);
  });

  test('not when the rules will soon end it', () => {
    expect(isStuck(split(40, 1200, { roundLimit: 50 }).table)).toBe(false);
    expect(stuckWith((table) => (table.timeUp = true))).toBe(false);
  });
});

/** Lets both haggle at the end of every turn, and says whether the deeds have changed hands by `lastRound`. */
function trades(levels, game, lastRound) {
  const { table } = game;
  const minds = levels.map((level, seat) => createMind(level, seat, 1));
  const owners = table.owners.join();
  for (; table.round <= lastRound; table.round++) {
    for (const seat of [0, 1]) {
      Object.assign(table, { turn: seat, decision: { kind: 'end', seat } });
      for (;;) {
        const { action } = moveOf(null, game, {}, minds[table.decision.seat]);
        if (action.type === 'end') break;
        take(game, action);
        if (table.owners.join() !== owners) return true;
      }
    }
  }
  return false;
}

test.each([...PLAYING_LEVELS.map((level) => [level, level]), ['expert', 'hard']])(
  '%s and %s do not stay stuck',
  (...levels) => expect(trades(levels, split(40), 44)).toBe(true),
);

describe.each(PLAYING_LEVELS)('however long it has been stuck, %s', (level) => {
  test.each([40, 400])('opens with a deal that costs neither side, in round %i', (round) => {
    const game = split(round);
    const before = evaluate(game.table);
    const [{ action }] = playOut(level, copyGame(game), { people: [false, true] });
    take(game, action);
    take(game, { type: 'accept' });
    const after = evaluate(game.table);
    expect(after[0]).toBeGreaterThanOrEqual(before[0]);
    expect(after[1]).toBeGreaterThanOrEqual(before[1] - 0.01);
  });

  test('offers what it would have offered at first', () => {
    const offersIn = (round) => playOut(level, split(round), { people: [false, true] });
    expect(offersIn(400)).toEqual(offersIn(40));
  });

  test('cannot be talked into a loss', () => {
    const game = split(400);
    const share = (names, seat) => names.filter((name) => game.table.owners[at(name)] === seat);
    take(game, offerToBob(share(BLUE, 0), [...share(ORANGE, 1), ...share(RED, 1)]));
    expect(moveOf(level, game).action.type).not.toBe('accept');
  });
});
