import { awardsOf } from '@property-tycoon/engine/analysis';

const rent = (from, to, amount) => ({ type: 'paid', from, to, amount, reason: 'rent', square: 1 });
const jailed = (seat) => ({ type: 'jailed', seat, cause: 'card' });

test('each player gets an award of their own, for what most sets them apart', () => {
  const log = [rent(1, 0, 900), rent(2, 3, 40), jailed(1), jailed(2), jailed(2), jailed(2)];
  expect(awardsOf(5, [0], log)).toEqual([
    { kind: 'landlord', figure: 900 },
    { kind: 'guest', figure: 900 },
    { kind: 'jailbird', figure: 3 },
    { kind: 'sport', figure: 0 },
    { kind: 'sport', figure: 0 },
  ]);
});

test('an award never goes to one who is beaten at it by another loser', () => {
  const log = [rent(1, 0, 900), rent(2, 0, 40), jailed(1), jailed(1), jailed(1)];
  expect(awardsOf(3, [0], log)[2]).toEqual({ kind: 'sport', figure: 0 });
});
