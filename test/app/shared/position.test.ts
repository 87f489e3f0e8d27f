import { STANDARD_BOARD } from '@property-tycoon/engine';
import { preparedGame } from '../../../app/shared/position';
import { positionSchema } from '../../../app/shared/schemas/position';

const prepared = (seed: number, deeds = {}) =>
  preparedGame(
    positionSchema.parse({
      players: [{ name: 'Ann', deeds }, { name: 'Bob' }],
      decks: { potLuck: [3, 1] },
    }),
    STANDARD_BOARD,
    seed,
  );

test('the seed decides the dice of a prepared game, and the cards beneath those that it names', () => {
  const [one, again, other] = [1, 1, 2].map((seed) => prepared(seed).chance);
  expect(again).toEqual(one);
  expect(other.random).not.toEqual(one.random);
  expect(other.decks.potLuck).not.toEqual(one.decks.potLuck);
  expect(other.decks.potLuck.slice(0, 2)).toEqual([2, 0]);
  expect(other.decks.potLuck.toSorted()).toEqual(one.decks.potLuck.toSorted());
});

test('a position that the rules forbid is not played', () => {
  expect(() => prepared(1, { 'Rey Lane': 2 })).toThrow(
    'players.0.deeds.Rey Lane: buildings need the whole group',
  );
});
