import { createMind } from '@property-tycoon/engine/computer';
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
const RIVALS_ARE_PEOPLE = { people: [false, true, true, true] };
const oneShort = () => position([{ deeds: held(ORANGE.slice(0, 2)) }, { deeds: held([ORANGE[2]]) }], END);
const offersIn = (moves) => moves.filter(({ action }) => action.type === 'offer');

describe.each(PLAYING_LEVELS)('%s', (level) => {
  test('asks for the street that it lacks, pays over list price, and says why', () => {
    const [{ action, reason }] = offersIn(playOut(level, oneShort(), RIVALS_ARE_PEOPLE));
    expect(action.get.deeds).toEqual([at(ORANGE[2])]);
    expect(action.give.cash).toBeGreaterThan(200);
    expect(reason).toBe('I need Broyles Lane for the Orange group.');
  });

  test('makes no offer to a person who has muted them', () => {
    expect(offersIn(playOut(level, oneShort(), { ...RIVALS_ARE_PEOPLE, offersMuted: true }))).toEqual([]);
  });

  test('answers a low offer with a price that it then honours', () => {
    const game = position([{ cash: 3000 }, { deeds: held([GREEN[0]]) }]);
    const mind = createMind(level, 1, 1);
    take(game, offerToBob([100], [GREEN[0]]));
    const { action, reason } = moveOf(level, game, {}, mind);
    expect(reason).toBe(
      `I get too little for Sirat Mews, so I want £${action.get.cash.toLocaleString('en-GB')}.`,
    );
    take(game, action);
    take(game, offerToBob([action.get.cash], [GREEN[0]]));
    expect(moveOf(level, game, {}, mind).action).toEqual({ type: 'accept' });
  });

  test('asks more for a street when it completes the buyer’s group', () => {
    const price = (deeds) => {
      const game = position([{ cash: 3000, deeds: held(deeds) }, { deeds: held([RED[2]]) }]);
      take(game, offerToBob([10], [RED[2]]));
      return moveOf(level, game).action.get.cash;
    };
    expect(price(RED.slice(0, 2))).toBeGreaterThan(price(GREEN.slice(0, 2)));
  });
});

test('Hard remembers a price that it could not meet, mortgages a station, and offers it', () => {
  const game = position(
    [{ cash: 300, deeds: held([BLUE[0], BLUE[1], STATIONS[0]]) }, { deeds: held([BLUE[2]]) }],
    END,
  );
  const mind = createMind('hard', 0, 1);
  const hardMoves = () => {
    const { action } = moveOf('hard', game, {}, mind);
    take(game, action);
    return action;
  };
  take(game, offerToBob([120], [BLUE[2]]));
  take(game, { ...offerToBob([BLUE[2]], [280]), to: 0 });
  expect([hardMoves(), hardMoves(), hardMoves()]).toEqual([
    { type: 'reject' },
    { type: 'mortgage', square: at(STATIONS[0]) },
    offerToBob([280], [BLUE[2]]),
  ]);
});

test('Hard tries to sell a deed before it goes bankrupt', () => {
  const charge = { from: 0, to: 2, amount: 300, reason: 'rent', square: 5 };
  const game = position([{ cash: 0, deeds: held([RED[2]]) }, { deeds: held(RED.slice(0, 2)) }], {
    decision: { kind: 'debt', charge },
  });
  const actions = actionsOf(playOut('hard', game));
  expect(actions[0]).toMatchObject({ type: 'offer', to: 1, give: { deeds: [at(RED[2])] } });
  expect(actions.at(-1)).toEqual({ type: 'bankrupt' });
});

describe('when three computers each want a street from a person who refuses everything', () => {
  const groups = [BLUE, ORANGE, RED];
  const game = position([
    { deeds: held(groups.map(([first]) => first)) },
    ...groups.map((group) => ({ cash: 4000, deeds: held(group.slice(1)) })),
  ]);
  const minds = ['easy', 'normal', 'hard'].map((level, index) => createMind(level, index + 1, 1));
  const offers = [];
  for (let round = 1; round <= 60; round++) {
    for (const seat of [1, 2, 3]) {
      Object.assign(game.table, { round, turn: seat, decision: { kind: 'end', seat } });
      const moves = playOut(null, game, { people: [true, false, false, false] }, minds[seat - 1]);
      offers.push(
        ...offersIn(moves).flatMap((move) => (move.action.to === 0 ? [{ ...move, seat, round }] : [])),
      );
    }
  }

  test('all ask, and some again, but together they make at most one offer a round', () => {
    expect(new Set(offers.map(({ seat }) => seat))).toEqual(new Set([1, 2, 3]));
    expect(offers.length).toBeGreaterThan(3);
    expect(new Set(offers.map(({ round }) => round)).size).toBe(offers.length);
  });

  test('no offer is repeated unchanged, and they keep trying without nagging', () => {
    expect(new Set(offers.map(({ action }) => JSON.stringify(action))).size).toBe(offers.length);
    const late = offers.filter(({ round }) => round > 20);
    expect(late.length).toBeGreaterThanOrEqual(4);
    expect(late.length).toBeLessThanOrEqual(12);
  });

  test('every offer has its reason, in one line', () => {
    for (const { reason } of offers) expect(reason).toMatch(/^[A-Z][^\n]{10,200}\.$/);
  });

  test('their minds can be saved and read back', () => {
    for (const mind of minds) expect(mindSchema.parse(JSON.parse(JSON.stringify(mind)))).toEqual(mind);
  });
});
