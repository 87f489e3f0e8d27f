import { STANDARD_BOARD } from '@property-tycoon/engine';
import { advise, appraiseOffer, playGame, winChances } from '@property-tycoon/engine/computer';
import { copyTable, PRESETS, refusalOf } from '@property-tycoon/engine/internal';
import { at, GREEN, held, offerToBob, ORANGE, position, RED, take } from './table';

const oneShort = (scenario) =>
  position([{ deeds: held(ORANGE.slice(0, 2)) }, { deeds: held([ORANGE[2]]) }], scenario);

describe('advise', () => {
  test('is legal and explained at every kind of decision, and changes nothing', () => {
    const kinds = new Set();
    const faults = [];
    const onAction = ({ table }) => {
      if (table.decision.kind === 'over') return;
      const before = JSON.stringify({ ...table, board: null });
      const { action, reason } = advise(table);
      kinds.add(table.decision.kind);
      const changed = JSON.stringify({ ...table, board: null }) !== before;
      if (
        changed ||
        refusalOf(table, action) ||
        !/^[A-Z].{15,220}\.$/.test(reason) ||
        /NaN|undefined/.test(reason)
      )
        faults.push({ action, reason, changed });
    };
    for (const seed of [1, 2])
      playGame({
        board: STANDARD_BOARD,
        rules: PRESETS.tycoon,
        levels: ['easy', 'normal', 'normal'],
        seed,
        maxRounds: 80,
        onAction,
      });
    expect(faults).toEqual([]);
    expect([...kinds].sort()).toEqual(['bid', 'buy', 'choice', 'debt', 'end', 'jail', 'roll', 'trade']);
  });

  test('names the group that a deed would keep from a rival', () => {
    const { table } = position([{}, { deeds: held(RED.slice(1)) }], {
      decision: { kind: 'buy', square: at(RED[0]) },
    });
    expect(advise(table)).toEqual({
      action: { type: 'buy' },
      reason: expect.stringContaining('keeps the Red group from Bob'),
    });
  });

  test('suggests a trade, unless told that one has been tried', () => {
    const { table } = oneShort({ decision: { kind: 'end' } });
    expect(advise(table).reason).toMatch(/^If Bob agrees, you complete the Orange group and gain about £/);
    expect(advise(table, false).action).toEqual({ type: 'end' });
  });
});

describe('appraiseOffer', () => {
  const appraise = ({ table }, give, get) => appraiseOffer(table, { from: 0, ...offerToBob(give, get) });

  test('sees that the last street of a group at list price is the buyer’s gain and the seller’s loss', () => {
    const { from, to } = appraise(oneShort(), [200], [ORANGE[2]]);
    expect(from).toBeGreaterThan(200);
    expect(to).toBeLessThan(-200);
  });

  test('moves the gain across with the price', () => {
    const game = position([{}, { deeds: held([GREEN[0]]) }]);
    const [cheap, dear] = [10, 1400].map((price) => appraise(game, [price], [GREEN[0]]));
    expect([cheap.from, cheap.to, dear.from, dear.to].map(Math.sign)).toEqual([1, -1, -1, 1]);
  });

  test('is list value once time is up', () => {
    expect(appraise(oneShort({ actions: ['time'] }), [250], [ORANGE[2]])).toEqual({ from: -50, to: 50 });
  });
});

describe('winChances', () => {
  test('favours the player with hotels, gives nothing to one who is out, and leaves the table alone', () => {
    const game = position([{}, { deeds: held([...ORANGE, ...RED], 'hotel') }], { actions: ['retire'] });
    const before = copyTable(game.table);
    const chances = winChances(game.table, 10, 1);
    expect(chances[0]).toBe(0);
    expect(chances[1]).toBeGreaterThan(0.7);
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    expect(game.table).toEqual(before);
  });

  test('depends on its own seed, and plays on from the middle of a trade', () => {
    const game = oneShort();
    take(game, offerToBob([200], [ORANGE[2]]));
    const [one, again, other] = [1, 1, 2].map((seed) => winChances(game.table, 3, seed));
    expect(again).toEqual(one);
    expect(other).not.toEqual(one);
  });

  test('is certain once the game is over, and refuses to guess from no playouts', () => {
    const { table } = position([], { actions: ['retire', 'retire', 'retire'] });
    expect(winChances(table, 3, 1)).toEqual([0, 0, 0, 1]);
    expect(() => winChances(table, 0, 1)).toThrow('at least one playout');
  });
});
