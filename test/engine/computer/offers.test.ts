import { createMind, decide } from '@property-tycoon/engine/computer';
import { createGame, PRESETS } from '@property-tycoon/engine/internal';
import { STANDARD_BOARD } from '../../../app/boards/standard';
import { mindSchema } from '../../../app/schemas/mind';
import {
  actionsOf,
  at,
  BLUE,
  company,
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

describe('against a person who refuses everything', () => {
  const offers = [];
  const minds = [];

  beforeAll(() => {
    for (const seed of [1, 2, 3]) {
      const rules = { ...PRESETS.tycoon, dealtDeeds: 4 };
      const game = createGame({ board: STANDARD_BOARD, rules, names: ['Ann', 'Bob', 'Cat', 'Dan'], seed });
      const seats = ['baseline', ...PLAYING_LEVELS].map((level, seat) => createMind(level, seat, seed));
      const { table } = game;
      while (table.decision.kind !== 'over' && table.round < 60) {
        const { kind, seat } = table.decision;
        const move = decide(table, seats[seat], company({ people: [true, false, false, false] }));
        if (seat > 0 && (kind === 'trade' || move.action.type === 'offer'))
          offers.push({ ...move, seed, seat, round: table.round, prompted: kind === 'trade' });
        take(game, seat === 0 && kind === 'trade' ? { type: 'reject' } : move.action);
      }
      minds.push(...seats);
    }
  });

  const toPerson = () => offers.filter(({ action }) => action.to === 0);

  test('all the computers together make at most one offer a round', () => {
    const rounds = toPerson().flatMap(({ seed, round, prompted }) => (prompted ? [] : [`${seed}:${round}`]));
    expect(rounds.length).toBeGreaterThan(10);
    expect(new Set(rounds).size).toBe(rounds.length);
  });

  test('no offer is repeated unchanged', () => {
    const terms = toPerson().map(({ seed, seat, action }) => JSON.stringify([seed, seat, action]));
    expect(new Set(terms).size).toBe(terms.length);
  });

  test('every offer and answer has its reason, in one line', () => {
    for (const { reason } of offers) expect(reason).toMatch(/^[A-Z][^\n]{10,200}\.$/);
  });

  test('their minds can be saved and read back', () => {
    for (const mind of minds) expect(mindSchema.parse(JSON.parse(JSON.stringify(mind)))).toEqual(mind);
  });
});
