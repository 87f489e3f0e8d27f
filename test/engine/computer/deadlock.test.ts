import { createMind } from '@property-tycoon/engine/computer';
import { gameAt } from '../../support/positions';
import { at, BLUE, GREEN, held, moveOf, offerToBob, ORANGE, PLAYING_LEVELS, RED, take } from './table';

/** Each holds the street that completes the other's group. */
function stuck(round, bobsOthers = {}) {
  const game = gameAt({
    players: [
      { name: 'Ann', cash: 2500, deeds: held([...ORANGE.slice(1), RED[0]]) },
      { name: 'Bob', cash: 2500, deeds: { ...held([ORANGE[0], ...RED.slice(1)]), ...bobsOthers } },
    ],
  });
  game.table.round = round;
  return game;
}

/** Lets both haggle at the end of every turn, and says whether the deeds have changed hands by `lastRound`. */
function trades(level, game, lastRound) {
  const { table } = game;
  const minds = [0, 1].map((seat) => createMind(level, seat, 1));
  const owners = table.owners.join();
  for (; table.round <= lastRound; table.round++) {
    for (const seat of [0, 1]) {
      Object.assign(table, { turn: seat, decision: { kind: 'end', seat } });
      for (;;) {
        const { action } = moveOf(level, game, {}, minds[table.decision.seat]);
        if (action.type === 'end') break;
        take(game, action);
        if (table.owners.join() !== owners) return true;
      }
    }
  }
  return false;
}

test.each(['hard', 'expert'])(
  'two at %s who find no profit in a swap make it once the game is stuck',
  (level) => {
    const game = stuck(10);
    expect(trades(level, game, 29)).toBe(false);
    expect(trades(level, game, 70)).toBe(true);
  },
);

test.each(PLAYING_LEVELS)('two at %s do not stay stuck', (level) => {
  expect(trades(level, stuck(60), 120)).toBe(true);
});

test('a player who is winning anyway gives nothing away', () => {
  const game = stuck(60, held(GREEN, 'hotel'));
  game.table.turn = 1;
  game.table.decision = { kind: 'end', seat: 1 };
  const early = stuck(10, held(GREEN, 'hotel'));
  Object.assign(early.table, { turn: 1, decision: game.table.decision });
  expect(moveOf('hard', game)).toEqual(moveOf('hard', early));
});

test.each(PLAYING_LEVELS)('however long it is stuck, %s cannot be talked into a loss', (level) => {
  const game = stuck(400, held(BLUE.slice(1)));
  game.table.owners[at(BLUE[0])] = 0;
  take(game, offerToBob([BLUE[0]], [ORANGE[0], ...RED.slice(1)]));
  expect(moveOf(level, game).action.type).not.toBe('accept');
});
