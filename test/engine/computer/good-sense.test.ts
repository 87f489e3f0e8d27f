import { askPrice } from '@property-tycoon/engine/cast';
import { createMind, observe, playGame } from '@property-tycoon/engine/computer';
import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { mindSchema } from '../../../app/saves/schemas/mind';
import {
  actionsOf,
  at,
  BLUE,
  GREEN,
  held,
  moveOf,
  offerToBob,
  ORANGE,
  PLAYING_LEVELS,
  playOut,
  position,
  RED,
  STATIONS,
  take,
} from './table';

const END = { decision: { kind: 'end' } };
const ANN_IS_A_PERSON = { people: [true, false, false, false], offersMuted: false, moods: false };
const RIVALS_ARE_PEOPLE = { people: [false, true, true, true] };

describe.each(PLAYING_LEVELS)('%s', (level) => {
  test.each([1500, 2500, 9000])('asks more for each lot that it adds, of a buyer with £%i', (cash) => {
    const game = position([
      { cash, deeds: held([...BLUE.slice(1), ...RED.slice(1)]) },
      { deeds: held([BLUE[0], RED[0], STATIONS[0]]) },
    ]);
    const priceOf = (...names) => {
      const offer = { ...offerToBob([], names), from: 0 };
      const quote = askPrice(game.table, offer, createMind(level, 1, 1), ANN_IS_A_PERSON);
      return quote.isPriced ? quote.offer.give.cash : Infinity;
    };
    expect(priceOf(BLUE[0])).toBeLessThan(Infinity);
    expect(priceOf(BLUE[0], RED[0])).toBeGreaterThanOrEqual(priceOf(BLUE[0]) + 2 * 220);
    expect(priceOf(BLUE[0], RED[0])).toBeGreaterThanOrEqual(priceOf(RED[0]) + 2 * 100);
    expect(priceOf(BLUE[0], STATIONS[0])).toBeGreaterThanOrEqual(priceOf(BLUE[0]) + 200);
  });

  describe('after Bob has won a street for £900', () => {
    const oneShort = () =>
      position([{ cash: 850, deeds: held(BLUE.slice(1)) }, { deeds: held([BLUE[0]]) }], END);
    function mindAfterAuction() {
      const mind = createMind(level, 0, 1);
      const sale = { type: 'paid', from: 1, to: -1, amount: 900, reason: 'auction', square: at(BLUE[0]) };
      observe(mind, 0, sale, oneShort().table);
      return mindSchema.parse(JSON.parse(JSON.stringify(mind)));
    }
    const offers = (game) =>
      actionsOf(playOut(level, game, RIVALS_ARE_PEOPLE, mindAfterAuction())).filter(
        ({ get }) => get?.deeds.length,
      );

    test('offers no less for it until that is forgotten', () => {
      expect(offers(oneShort())).toEqual([]);
      const later = oneShort();
      later.table.round = 20;
      expect(offers(later)).not.toEqual([]);
    });

    test('names no lower price when he offers it', () => {
      const game = oneShort();
      Object.assign(game.table, { turn: 1, decision: { kind: 'end', seat: 1 } });
      take(game, { ...offerToBob([BLUE[0]], [850]), to: 0 });
      expect(moveOf(level, game, RIVALS_ARE_PEOPLE, mindAfterAuction()).action).toEqual({ type: 'reject' });
    });
  });

  test('never undoes in a turn what it did in that turn to raise cash', () => {
    const UNDOES = { unmortgage: 'mortgage', build: 'unbuild' };
    const [undone, raisings] = [[], new Set()];
    for (const seed of [1, 2]) {
      const onAction = ({ table: { round, turn } }, { type, square }) => {
        if (raisings.has(`${seed} ${round} ${turn} ${UNDOES[type]} ${square}`))
          undone.push({ seed, round, type });
        if (type === 'mortgage' || type === 'unbuild')
          raisings.add(`${seed} ${round} ${turn} ${type} ${square}`);
      };
      const rules = { ...PRESETS.classic, startingCash: 900, dealtDeeds: 4 };
      playGame({
        board: STANDARD_BOARD,
        rules,
        levels: [level, level, 'hard'],
        seed,
        maxRounds: 30,
        onAction,
      });
    }
    expect(raisings.size).toBeGreaterThan(5);
    expect(undone).toEqual([]);
  });
});

test('Hard keeps the cash that it borrowed for an offer, when the offer is refused', () => {
  const game = position(
    [{ cash: 300, deeds: held([...BLUE.slice(0, 2), STATIONS[0]]) }, { deeds: held([BLUE[2]]) }],
    END,
  );
  take(game, offerToBob([120], [BLUE[2]]));
  take(game, { ...offerToBob([BLUE[2]], [280]), to: 0 });
  const mind = createMind('hard', 0, 1);
  take(game, moveOf('hard', game, {}, mind).action);
  const types = actionsOf(playOut('hard', game, {}, mind)).map(({ type }) => type);
  expect(types.slice(0, 2)).toEqual(['mortgage', 'offer']);
  expect(types).not.toContain('unmortgage');
});

test('a computer still takes its turn to approach people when the others are out', () => {
  const game = position([{ deeds: held(ORANGE.slice(1)) }, { deeds: held([ORANGE[0], GREEN[0]]) }], END);
  for (const seat of [2, 3]) game.table.players[seat].status = 'bankrupt';
  game.table.departed = [2, 3];
  for (const round of [3, 4, 5]) {
    game.table.round = round;
    expect(moveOf('normal', game, { people: [false, true, false, false] }).action.type).toBe('offer');
  }
});
