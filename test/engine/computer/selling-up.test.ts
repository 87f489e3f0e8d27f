import { STANDARD_BOARD } from '@property-tycoon/engine';
import { advise, createMind } from '@property-tycoon/engine/computer';
import { believedLimit } from '../../../engine/src/computer/expert/limits';
import { gameAt } from '../../support/positions';
import { actionsOf, playOut, take } from './table';

/** Deeds by square, each with `m` if it is mortgaged, or `h` and its houses. */
function player(name, cash, deeds) {
  const entries = deeds.split(' ').map((deed) => {
    const [, square, mark, houses] = /(\d+)([mh]?)(\d*)/.exec(deed);
    return [STANDARD_BOARD.squares[square].name, mark === 'm' ? 'mortgaged' : Number(houses)];
  });
  return { name, cash, deeds: Object.fromEntries(entries) };
}

function duel(ann, bob, decision) {
  const game = gameAt({ players: [player('Ann', ...ann), player('Bob', ...bob)] });
  game.table.decision = { seat: 0, ...decision };
  return game;
}

/** All that Ann has is in her houses, and Bob lacks only square 37 of the dearest group. */
const threatened = (decision) =>
  duel([40, '6m 16m 21m 31h3 32h3 34h3'], [2200, '8 9 18 19 23 24 39'], decision);
const landing = (square) => ({ kind: 'buy', square });
const auction = (square, highBid) => ({
  kind: 'bid',
  auction: { square, bidders: [0, 1], highBid, highBidder: 1 },
});

function coached(game) {
  const { action } = advise(game.table, false);
  take(game, action);
  return 'square' in action ? [action, ...coached(game)] : [action];
}

describe.each([
  ['Expert', (game) => actionsOf(playOut('expert', game))],
  ['the coach', coached],
])('%s', (_, play) => {
  const stepsOf = (game) => [...new Set(play(game).map(({ type }) => type))];

  test('sells houses to buy a street that would cost the game', () => {
    expect(stepsOf(threatened(landing(37)))).toEqual(['unbuild', 'buy']);
  });

  test('sells none for a deed that matters little', () => {
    expect(stepsOf(threatened(landing(12)))).toEqual(['pass']);
  });

  test('sells none for a bid that is sure to be beaten', () => {
    expect(stepsOf(threatened(auction(37, 300)))).toEqual(['pass']);
  });

  test('sells houses for a bid that will win', () => {
    const ann = [5, '1h5 3h5 9m 11h4 13h4 14h5 18m 26m 29m 31m 34m 37m'];
    const bob = [110, '5m 6m 8m 12m 15m 16m 19m 21m 24m 25m 27m 28m 32m 35m 39m'];
    expect(stepsOf(duel(ann, bob, auction(23, 110)))).toEqual(['unbuild', 'bid']);
  });
});

test('the coach hopes for no bargain from a rival who is short of cash, but would borrow', () => {
  const game = duel([1150, '12 16'], [70, '5 11m 14m 19m 21 23 24h1 27 29'], landing(37));
  expect(coached(game)).toEqual([{ type: 'buy' }]);
});

test('Expert does not stake the game on a guess that a richer rival will keep cash back', () => {
  const ann = [82, '1m 8m 9m 11m 15m 25m 26m 32m 37h3 39h2'];
  const game = duel(ann, [273, '3 5 6 12 14 18 19 23 27 28 31 34 35'], landing(16));
  const mind = { ...createMind('expert', 0, 1), limits: { doubts: [[], [6, 6, -3]], bid: null } };
  expect(believedLimit(game.table, mind, 1, 16)).toBe(73);
  expect(actionsOf(playOut('expert', game, {}, mind)).map(({ type }) => type)).toEqual(['unbuild', 'buy']);
});
