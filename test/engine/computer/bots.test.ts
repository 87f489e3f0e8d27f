import { createGame, legalActions, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { BotError, createLevelBot, LEVELS, playGame } from '@property-tycoon/engine/computer';

const MATCH = { board: STANDARD_BOARD, rules: PRESETS.classic, seed: 5, maxRounds: 60 };

function eventsOf(levels) {
  const events = [];
  playGame({ ...MATCH, levels, onEvent: (event) => events.push(event) });
  return events;
}

test.each(LEVELS)('%s plays the same game from outside as it does built in, and hears all of it', (level) => {
  const heard = [];
  const createBot = ({ seat }) => ({
    ...createLevelBot(level, { seat, seed: MATCH.seed }),
    observe: (event) => void heard.push(event),
  });
  const builtIn = eventsOf([level, 'normal', 'hard']);
  expect(eventsOf([{ name: 'copy', createBot }, 'normal', 'hard'])).toEqual(builtIn);
  expect(heard).toEqual(builtIn);
});

test('each seat of each game gets a seed of its own, which does not deal that game', () => {
  const given = [];
  const createBot = (options) => (given.push(options), createLevelBot('easy', options));
  const bot = { name: 'spy', createBot };
  for (const seed of [5, 6]) playGame({ ...MATCH, seed, maxRounds: 1, levels: [bot, bot] });
  expect(given).toEqual([0, 1, 0, 1].map((seat) => ({ seat, seed: expect.any(Number) })));
  const dice = [5, 6, ...given.map(({ seed }) => seed)].map((seed) =>
    createGame({ board: MATCH.board, rules: MATCH.rules, names: ['A', 'B'], seed }).chance.random.join(),
  );
  expect(new Set(dice).size).toBe(6);
});

test('an endless run of legal moves is stopped', () => {
  const decide = (table) => {
    const moves = legalActions(table);
    return moves.find(({ type }) => type.endsWith('mortgage')) ?? moves[0];
  };
  const rules = { ...PRESETS.classic, dealtDeeds: 1, startingCash: 1_000_000 };
  const play = () =>
    playGame({ ...MATCH, rules, levels: [{ name: 'dither', createBot: () => ({ decide }) }, 'easy'] });
  expect(play).toThrow(BotError);
  expect(play).toThrow(/^The bot dither failed: it never ended its turn, in 10,000 moves/);
});
