import { PRESETS, refusalOf, STANDARD_BOARD } from '@property-tycoon/engine';
import { chancesOfOffer, coach, EVENTS_REMEMBERED } from '@property-tycoon/engine/analysis';
import { copyTable, stepInPlace } from '@property-tycoon/engine/rules';
import {
  advise,
  appraiseOffer,
  createMind,
  decide,
  playGame,
  winChances,
} from '@property-tycoon/engine/computer';
import { IN_ENGLISH } from '@property-tycoon/engine/words';
import { computersOnly } from '../../../engine/src/computer/bot';
import { at, GREEN, held, offerToBob, ORANGE, position, RED, take } from './table';

const oneShort = (scenario) =>
  position([{ deeds: held(ORANGE.slice(0, 2)) }, { deeds: held([ORANGE[2]]) }], scenario);
const swapInTheAir = () =>
  position(
    [
      { deeds: held([...ORANGE.slice(0, 2), GREEN[2]]) },
      { cash: 300, deeds: held([ORANGE[2], ...GREEN.slice(0, 2)]) },
    ],
    {
      decision: { kind: 'end' },
    },
  );

describe('advise', () => {
  test('is legal and explained at every kind of decision, agrees with the players’ list, and changes nothing', () => {
    const kinds = new Set();
    const faults = [];
    const onAction = ({ table }) => {
      if (table.decision.kind === 'over') return;
      const before = JSON.stringify({ ...table, board: null });
      const { action, reason } = advise(table);
      kinds.add(table.decision.kind);
      const changed = JSON.stringify({ ...table, board: null }) !== before;
      const listed = `${Math.round(100 * winChances(table)[table.decision.seat])}%`;
      // An open offer moves nobody's figure, so accepting it may be said to be only about the same.
      const isAtOdds =
        reason.includes('%') && !reason.includes(listed) && !reason.includes('about the same if you refuse');
      if (
        changed ||
        isAtOdds ||
        refusalOf(table, action) ||
        !/^[A-Z].{15,240}\.$/.test(reason) ||
        /NaN|undefined/.test(reason)
      )
        faults.push({ action, reason, changed });
    };
    onAction(position([{ at: 18 }], { decision: { kind: 'choice', amount: 10, deck: 'opportunity' } }));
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

  test('advises the least bid, which has a button', () => {
    const game = oneShort({ decision: { kind: 'buy', square: at(RED[0]) } });
    take(game, { type: 'pass' });
    take(game, { type: 'bid', amount: 110 });
    expect(advise(game.table).action).toEqual({ type: 'bid', amount: 110 + game.table.rules.bidStep });
  });

  test('names the group that a deed would keep from a rival', () => {
    const { table } = position([{}, { deeds: held(RED.slice(1)) }], {
      decision: { kind: 'buy', square: at(RED[0]) },
    });
    expect(advise(table)).toEqual({
      action: { type: 'buy' },
      reason: expect.stringMatching(/keeps the Red group from Bob.* if you pass\.$/),
    });
  });

  test('suggests a trade, with what it does to the chance of winning, unless told that one has been tried', () => {
    const { table } = swapInTheAir();
    const { action, reason } = advise(table);
    expect(reason).toMatch(/^If Bob agrees, you complete the Orange group\./);
    const figures = reason.match(/\d+(?=%)/g).map(Number);
    const { before, after } = chancesOfOffer(table, { ...action, from: 0 });
    expect(figures).toEqual([Math.round(100 * before[0]), Math.round(100 * after[0])]);
    expect(figures[1]).toBeGreaterThan(figures[0]);
    expect(advise(table, false).action).toEqual({ type: 'end' });
  });

  test.each(['easy', 'normal', 'hard'])('suggests terms that %s takes at once', (playedBy) => {
    const game = swapInTheAir();
    const sitters = game.table.players.map(() => ({ playedBy }));
    const { action } = coach(IN_ENGLISH, game.table, { sitters, events: [] });
    expect(action).toMatchObject({ type: 'offer', to: 1 });
    take(game, action);
    expect(decide(game.table, createMind(playedBy, 1, 0), computersOnly(4)).action.type).toBe('accept');
  });

  describe('after a refusal', () => {
    const game = swapInTheAir();
    const sitters = game.table.players.map(() => ({ playedBy: 'hard' }));
    const adviceAt = (round, events) =>
      coach(IN_ENGLISH, { ...game.table, round }, { sitters, events }).action;
    const first = adviceAt(1, []);
    const events = [{ type: 'turnStarted', seat: 0, round: 1 }];
    for (const action of [first, { type: 'reject' }])
      stepInPlace({ ...game, emit: (event) => events.push(event) }, action);
    const later = (round) => [...events, { type: 'turnStarted', seat: 0, round }];

    test('leaves the partner in peace for the turn', () => {
      expect([first.to, adviceAt(1, events).to === 1]).toEqual([1, false]);
    });

    test('does not come back with the same deeds for a little more cash', () => {
      const deedsIn = ({ give, get }) => `${give?.deeds} for ${get?.deeds}`;
      const paidIn = ({ give, get }) => give.cash - get.cash;
      const next = adviceAt(2, later(2));
      expect(deedsIn(next) !== deedsIn(first) || paidIn(next) > paidIn(first) + 50).toBe(true);
    });

    test('forgets it in the end', () => {
      const since = Array(EVENTS_REMEMBERED).fill({ type: 'landed', seat: 1, square: 0 });
      expect(adviceAt(1, [...events, ...since])).toEqual(first);
    });
  });

  test('gives the debt as its reason for a sale, and what the sale saves', () => {
    const charge = { from: 0, to: 2, amount: 180, reason: 'rent', square: 1 };
    const { table } = position([{ cash: 0, deeds: held([ORANGE[2]]) }, { deeds: held(ORANGE.slice(0, 2)) }], {
      decision: { kind: 'debt', charge },
    });
    expect(advise(table)).toEqual({
      action: expect.objectContaining({ type: 'offer', to: 1 }),
      reason: expect.stringMatching(
        /^You owe £180, and only a sale to Bob can keep you in the game\. Your chance/,
      ),
    });
  });

  test.each([{ actions: ['time'] }, { rules: { roundLimit: 1 } }])(
    'speaks of no rents ahead on the last turn: %j',
    (ending) => {
      const reasonAt = (scenario) =>
        advise(position([], { ...scenario, decision: { kind: 'end' } }).table).reason;
      expect(reasonAt({})).toContain('rents ahead');
      expect(reasonAt(ending)).toMatch(/^This is your last turn\. The greatest worth wins/);
      const { table } = position([], { ...ending, decision: { kind: 'buy', square: at(RED[0]) } });
      expect(advise(table).reason).not.toMatch(/rent/);
    },
  );
});

test('an offer’s chances are the same before it is made and while it is open', () => {
  const game = oneShort();
  const offer = { from: 0, ...offerToBob([200], [ORANGE[2]]) };
  const { before, after } = chancesOfOffer(game.table, offer);
  expect(before).toEqual(winChances(game.table));
  expect([after[0] > before[0], after[1] < before[1]]).toEqual([true, true]);
  take(game, offer);
  expect(chancesOfOffer(game.table, offer)).toEqual({ before, after });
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
    const chances = winChances(game.table);
    expect(chances[0]).toBe(0);
    expect(chances[1]).toBeGreaterThan(0.7);
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    expect(game.table).toEqual(before);
  });

  test('judges the middle of a trade', () => {
    const game = oneShort();
    take(game, offerToBob([200], [ORANGE[2]]));
    expect(winChances(game.table).reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  });

  test('is certain once the game is over', () => {
    const { table } = position([], { actions: ['retire', 'retire', 'retire'] });
    expect(winChances(table)).toEqual([0, 0, 0, 1]);
  });
});
