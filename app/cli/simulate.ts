import { LEVELS } from '@property-tycoon/engine/computer';
import { confidenceInterval } from '@property-tycoon/engine/analysis';
import { MAX_PLAYERS, MIN_PLAYERS } from '@property-tycoon/engine/rules';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_SEED } from '../shared/setup';
import { inFigures, percent } from '../shared/words/phrases';
import {
  addGameOptions,
  botSecondsOption,
  gameFrom,
  jobsOption,
  nameOf,
  playerEntry,
  wholeNumber,
  type GameOptions,
} from './options';
import { print, printJson, printTable } from './output';
import type { PlayerEntry } from './simulation/job';
import { simulate, type Simulation } from './simulation/threads';

const DEFAULT_PLAYERS = 'hard,baseline,baseline,baseline';
const MAX_GAMES = 1_000_000_000;
const MAX_ROUNDS = 1_000_000;

interface SimulateOptions extends GameOptions {
  players: PlayerEntry[];
  games: number;
  seed: number;
  jobs: number;
  maxRounds: number;
  botSeconds: number;
  saves?: string;
}

function folderName(name: string): string {
  if (name.trim() === '') throw new InvalidArgumentError('A folder must be named.');
  return name;
}

function playerList(text: string): PlayerEntry[] {
  const players = text.split(',').map((name) => playerEntry(name.trim()));
  if (players.length >= MIN_PLAYERS && players.length <= MAX_PLAYERS) return players;
  throw new InvalidArgumentError(
    `A game takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${players.length}.`,
  );
}

function printSimulation({ players, maxRounds }: SimulateOptions, result: Simulation): void {
  const { games, wins, tied, unfinished, turns, rounds, cpuSeconds, seconds, jobs } = result;
  printTable(
    ['player', 'wins', 'share', '95% interval'],
    players.map((player, entry) => [
      nameOf(player),
      inFigures(wins[entry]),
      percent(wins[entry] / games),
      confidenceInterval(wins[entry], games)
        .map((share) => percent(share))
        .join(' – '),
    ]),
  );
  print(`Games: ${inFigures(games)}. Rounds in the average game: ${inFigures(rounds / games)}.`);
  print(
    `Unfinished after round ${inFigures(maxRounds)}, and ranked by worth: ${inFigures(unfinished)} (${percent(unfinished / games)}).`,
  );
  if (tied > 0) print(`Tied, and counted for the earliest seat: ${inFigures(tied)}.`);
  print(
    `Turns: ${inFigures(turns)}, at ${inFigures(turns / Math.max(cpuSeconds, 0.001))} a second of processor time.`,
  );
  print(`Time: ${seconds.toFixed(1)} s. Threads: ${jobs}.`);
}

async function run(options: SimulateOptions): Promise<void> {
  const { players, games, seed, maxRounds } = options;
  const result = await simulate({ ...(await gameFrom(options)), players, seed, maxRounds }, options);
  const intervals = result.wins.map((wins) => confidenceInterval(wins, games));
  if (options.json) printJson({ ...result, intervals, players: players.map(nameOf), seed });
  else printSimulation(options, result);
}

export function addSimulateCommand(program: Command): void {
  const command = program
    .command('simulate')
    .description('play many games between computers, with seats rotating, and count the wins')
    .addOption(
      new Option(
        '--players <list>',
        `${MIN_PLAYERS} to ${MAX_PLAYERS} of ${LEVELS.join(', ')}, a bot's .js or .mjs file, or exec:COMMAND, with commas between`,
      )
        .argParser(playerList)
        .default(playerList(DEFAULT_PLAYERS), DEFAULT_PLAYERS),
    )
    .option('--games <n>', 'how many games', wholeNumber(1, MAX_GAMES), 1000)
    .option('--seed <n>', 'the same seed gives the same result', wholeNumber(0, MAX_SEED), 1)
    .addOption(jobsOption())
    .option('--saves <folder>', 'write each game there, as a save', folderName)
    .option('--max-rounds <n>', 'when a game is stopped and ranked by worth', wholeNumber(1, MAX_ROUNDS), 500)
    .addOption(botSecondsOption());
  addGameOptions(command).action(run);
}
