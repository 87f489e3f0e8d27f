import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { gameAt } from '@property-tycoon/engine/analysis';
import { Option, type Command } from 'commander';
import { openBox } from '../shared/puzzles/box';
import { THEMES, type BoxedPuzzle } from '../shared/puzzles/puzzle';
import { describePlan } from '../shared/words/decisions';
import { percent } from '../shared/words/phrases';
import { botSecondsOption, nameOf, playerEntry } from './options';
import { print, printJson, printTable, wrapped } from './output';
import type { PlayerEntry } from './simulation/job';
import { simulate } from './simulation/threads';

interface PuzzlesOptions {
  player?: PlayerEntry;
  botSeconds: number;
  json: boolean;
}

/** To the three places that the box has. */
const gainOf = ({ chances, right, wrong }: BoxedPuzzle): number =>
  Number((chances[right] - chances[wrong]).toFixed(3));

function entryOf(puzzle: BoxedPuzzle, seed: number): object {
  const { id, theme, grade, table, answers, right, wrong, chances } = puzzle;
  const [game, gain] = [gameAt(table, seed), gainOf(puzzle)];
  return { id, theme, grade, game, right: answers[right], wrong: answers[wrong], gain, answers, chances };
}

function list(puzzles: BoxedPuzzle[], json: boolean): void {
  if (json) return printJson({ puzzles: puzzles.map(entryOf) });
  printTable(
    ['id', 'grade', 'players', 'round', 'gain', 'right answer'],
    puzzles.map(({ id, grade, table, answers, right }, index) => [
      id,
      grade,
      table.players.length - table.departed.length,
      table.round,
      percent(gainOf(puzzles[index]), 0),
      wrapped(describePlan(table, answers[right])),
    ]),
  );
  print(`Puzzles: ${puzzles.length}.`);
}

async function score(puzzles: BoxedPuzzle[], player: PlayerEntry, options: PuzzlesOptions): Promise<void> {
  const series = {
    board: STANDARD_BOARD,
    rules: PRESETS.tycoon,
    players: [player],
    seed: 0,
    questions: puzzles,
  };
  const { wins } = await simulate(series, { ...options, games: puzzles.length, jobs: 1 }).catch(
    (error: Error) => {
      throw new Error(error.message.replace(/in game (\d+)/, (_, game) => `on ${puzzles[game - 1].id}`));
    },
  );
  const failed = puzzles.filter((_, number) => wins[number] === 0);
  const marksOn = (some: BoxedPuzzle[]): Record<'puzzles' | 'solved' | 'score' | 'chance', number> => {
    const solved = some.filter((puzzle) => !failed.includes(puzzle)).length;
    const chance = some.reduce((sum, { answers }) => sum + 1 / answers.length, 0) / some.length;
    return { puzzles: some.length, solved, score: solved / some.length, chance };
  };
  const themes = THEMES.map(
    (theme) => [theme, marksOn(puzzles.filter((one) => one.theme === theme))] as const,
  );
  const all = marksOn(puzzles);
  if (options.json) {
    const ids = failed.map(({ id }) => id);
    return printJson({ player: nameOf(player), ...all, themes: Object.fromEntries(themes), failed: ids });
  }
  printTable(
    ['theme', 'puzzles', 'solved', 'score', 'by guessing'],
    [...themes, ['all', all] as const].map(([theme, marks]) => [
      theme,
      marks.puzzles,
      marks.solved,
      percent(marks.score, 0),
      percent(marks.chance, 0),
    ]),
  );
}

export function addPuzzlesCommand(program: Command): void {
  program
    .command('puzzles')
    .description('list the puzzles that come with the game, or score a player on them')
    .addOption(
      new Option('--player <name>', "a level, a bot's .js or .mjs file, or exec: and a command").argParser(
        playerEntry,
      ),
    )
    .addOption(botSecondsOption())
    .option('--json', 'print JSON', false)
    .action(async (options: PuzzlesOptions) => {
      const puzzles = await openBox();
      if (options.player) await score(puzzles, options.player, options);
      else list(puzzles, options.json);
    });
}
