import * as engine from '@property-tycoon/engine';
import * as computer from '@property-tycoon/engine/computer';

const { ArgumentError, createGame, explainRefusal, PRESETS, refusalOf, STANDARD_BOARD: board, step } = engine;
const { createLevelBot, createMind, playGame, playSeries, playSeriesAsync } = computer;
const rules = { ...PRESETS.tycoon, lapBeforeBuying: false };
const game = createGame({ board, rules, names: ['Ann', 'Bob'], seed: 1 });
const { table } = game;
const utility = board.squares.findIndex(({ kind }) => kind === 'utility');
table.owners[1] = 0;
table.owners[utility] = 1;
const [none, street] = [
  { deeds: [], cash: 0 },
  { deeds: [1], cash: 0 },
];
const series = { board, rules, players: ['baseline', 'easy'], seed: 1, maxRounds: 5 };
const mind = createMind('hard', 0, 1);
const event = { type: 'timeUp' };
const tally = playSeries(series, [0]);

/** A sound call of each function, by the names of the arguments that it needs. */
const CALLS = {
  step: { game, action: undefined },
  refusalOf: { table, action: undefined },
  legalActions: { table },
  explainRefusal: { table, refusal: { code: 'gameOver' } },
  describeEvent: { table, event },
  describeEffect: { board, effect: { kind: 'goToJail' } },
  calculateRent: { table, square: utility, diceTotal: 7 },
  hasMonopoly: { table, square: 1 },
  canBuildHouse: { table, square: 1 },
  canBuildHotel: { table, square: 1 },
  meansOf: { table, seat: 1 },
  worthOf: { table, seat: 1 },
  ranking: { table },
  playGame: { levels: { ...series, levels: series.players } },
  playSeries: { players: series, games: [0] },
  addTallies: { one: tally, other: tally },
  createLevelBot: { level: 'hard', seat: { seat: 0, seed: 1 } },
  createMind: { level: 'hard', seat: 0, seed: 1 },
  decide: { table, mind, context: { people: [false, false], offersMuted: false, moods: false } },
  observe: { mind, seat: 0, event, table },
  react: { mind, gesture: 'cheer', table },
  moodOf: { mind },
  advise: { table },
  appraiseOffer: { table, offer: { from: 0, to: 1, give: street, get: none } },
  planToRaise: { table, seat: 0, amount: 10 },
  winChances: { table },
  landingOdds: { board, rules },
  nextRollOdds: { table, seat: 0 },
};

test('every documented function is tried here, or with the checks', () => {
  const functions = Object.entries({ ...engine, ...computer }).filter(([name]) => /^[a-z]/.test(name));
  expect(
    functions
      .map(([name]) => name)
      .filter((name) => !(name in CALLS))
      .sort(),
  ).toEqual(['checkBoard', 'checkGame', 'checkRules', 'createGame', 'playSeriesAsync']);
});

test.each(Object.entries(CALLS))('%s refuses each wrong argument by name', (name, sound) => {
  const call = (changes) => ({ ...engine, ...computer })[name](...Object.values({ ...sound, ...changes }));
  call({});
  for (const argument of Object.keys(sound).filter((key) => key !== 'action'))
    for (const wrong of [undefined, null, '1', 'Hard', NaN, ...(argument === 'table' ? [game] : [])]) {
      expect(() => call({ [argument]: wrong })).toThrow(ArgumentError);
      expect(() => call({ [argument]: wrong })).toThrow(`Invalid argument: ${argument}`);
    }
});

test.each([
  [() => engine.meansOf(table, 2), 'seat: must be a whole number from 0 to 1, not 2'],
  [() => engine.hasMonopoly(table, 40), 'square: must be a whole number from 0 to 39, not 40'],
  [() => playSeries({ ...series, players: ['Hard', 'easy'] }, [0]), 'players: must be one of "easy"'],
  [() => playSeries({ ...series, maxRounds: 0 }, [0]), 'maxRounds'],
  [() => playSeries({ ...series, seed: undefined }, [0]), 'seed'],
  [() => playSeries({ ...series, onGame: 'log' }, [0]), 'onGame'],
  [() => computer.addTallies(tally, { wins: [0, 0] }), 'games'],
  [() => computer.addTallies(tally, { ...tally, wins: [0, undefined] }), 'wins'],
  [() => computer.observe(mind, 0, { type: 'paid', from: 0, reason: 'tax' }, table), 'event.amount'],
  [() => computer.react({ ...mind, spirits: undefined }, 'cheer', table), 'mind.spirits'],
  [() => engine.describeEffect(board, { kind: 'pay' }), 'effect.amount'],
  [() => engine.describeEvent(table, { type: 'bid', seat: 0 }), 'event.amount'],
  [() => engine.describeEvent(table, { type: 'landed', seat: 2, square: 0 }), 'event.seat'],
  [() => engine.describeEvent(table, { type: 'cardDrawn', seat: 0, deck: 'chest', card: 0 }), 'event'],
  [() => explainRefusal(table, { code: 'notLapped', seat: 2 }), 'seat'],
  [() => playSeries(series, 20), 'games: must be a list'],
  [() => playSeries(series, [-1]), 'games'],
  [() => computer.appraiseOffer(table, { from: 0, to: 1, give: none, get: street }), 'offer.get'],
])('a slip is named (%#)', (call, cause) => {
  expect(call).toThrow(`Invalid argument: ${cause}`);
});

test.each([
  [null, 'type'],
  [{ type: 'fly' }, 'type'],
  [{ type: 'time', winners: '0' }, 'winners'],
  [{ type: 'bid', amount: '50' }, 'amount'],
  [{ type: 'mortgage', square: '1' }, 'square'],
  [{ type: 'offer', to: '1', give: street, get: none }, 'to'],
  [{ type: 'offer', to: 1, give: street }, 'get'],
  [{ type: 'offer', to: 1, give: { deeds: ['1'], cash: 0 }, get: none }, 'give.deeds'],
])('%j is refused for its %s', (action, part) => {
  const refusal = { code: 'notAnAction', part };
  expect([step(game, action), refusalOf(table, action)]).toEqual([{ ok: false, refusal }, refusal]);
  expect(explainRefusal(table, refusal)).toContain(`“${part}”`);
});

test('a street’s rent needs no dice, and a series without maxRounds has 500', () => {
  expect(engine.calculateRent(table, 1)).toBe(board.squares[1].rents[0]);
  const endless = { ...series, rules: { ...PRESETS.boxed, startingCash: 100_000 } };
  expect(playSeries({ ...endless, maxRounds: undefined }, [0])).toMatchObject({ rounds: 500, unfinished: 1 });
});

test('a card is described on a board whose decks have no names', () => {
  const unnamed = { ...table, board: { ...board, deckNames: undefined } };
  const drawn = { type: 'cardDrawn', seat: 0, deck: 'potLuck', card: 0 };
  expect(engine.describeEvent(unnamed, drawn)).toContain('Ann draws potLuck');
});

describe('a bot', () => {
  const botThat = (wrap, seeds = []) => ({
    name: 'mine',
    createBot(options) {
      seeds.push(options.seed);
      const { decide } = createLevelBot('easy', options);
      return { decide: (shown) => wrap(decide(shown)) };
    },
  });

  test('has a seed for each game and seat, which owes nothing to the dice', () => {
    const seedsWith = (seed) => {
      const seeds = [];
      const bot = botThat((move) => move, seeds);
      playSeries({ ...series, seed, players: [bot, bot] }, [0, 1, 2]);
      playGame({ ...series, seed, levels: [bot, 'easy'], botSeed: 9 });
      return seeds;
    };
    expect(new Set(seedsWith(1)).size).toBe(7);
    expect(seedsWith(2)).toEqual(seedsWith(1));
  });

  test('may answer with a promise in playSeriesAsync alone', async () => {
    const [now, later] = [(move) => move, async (move) => move].map((wrap) => ({
      ...series,
      players: [botThat(wrap), 'easy'],
    }));
    expect(await playSeriesAsync(later, [0, 1])).toEqual(playSeries(now, [0, 1]));
    expect(() => playSeries(later, [0])).toThrow('only playSeriesAsync waits');
    await expect(playSeriesAsync(series, 3)).rejects.toThrow(ArgumentError);
  });
});
