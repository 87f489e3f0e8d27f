#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import path from 'node:path';
import { description, version } from '../../package.json';
import { namesASave } from '../shared/save-limits';
import { addBoardCommand } from './board';
import { exitWith, prepareElectron, spawnElectron } from './launcher/launch';
import { addOddsCommand } from './odds';
import { EXIT_WRONG_CALL, fail, printable } from './output';
import { addPuzzlesCommand } from './puzzles';
import { addReplayCommand } from './replay';
import { addReviewCommand } from './review';
import { addScenarioCommand } from './scenario/command';
import { addSimulateCommand } from './simulate';

const OWN_SWITCHES = ['-h', '--help', '-V', '--version'];

function createProgram(): Command {
  const program = new Command('property-tycoon')
    .description(
      `${description}\nWith no command it opens the game, or a save that you name, and hands any switches on to Electron.`,
    )
    .version(version)
    .showHelpAfterError('Add --help to see how to call it.')
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .exitOverride();
  addScenarioCommand(program);
  addSimulateCommand(program);
  addBoardCommand(program);
  addOddsCommand(program);
  addReplayCommand(program);
  addReviewCommand(program);
  addPuzzlesCommand(program);
  return program;
}

function opensTheGame(args: string[]): boolean {
  return args.every((arg) => namesASave(arg) || (arg.startsWith('-') && !OWN_SWITCHES.includes(arg)));
}

async function main(args: string[]): Promise<void> {
  // npm moves to the checkout to run a script, but file names are meant from where the user stood.
  if (process.env.npm_lifecycle_event === 'tycoon' && process.env.INIT_CWD)
    process.chdir(process.env.INIT_CWD);
  if (opensTheGame(args))
    exitWith(spawnElectron(await prepareElectron(), [path.dirname(__dirname), ...args]));
  else await createProgram().parseAsync(args, { from: 'user' });
}

// A reader such as `head` may stop early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error.message);
});

main(process.argv.slice(2)).catch((error: Error) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_CALL;
  else fail(error.message);
});
