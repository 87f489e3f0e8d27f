import { legalActions, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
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
