import { ranking } from '@property-tycoon/engine';
import type { Command } from 'commander';
import { readSave } from '../saves/read';
import { Replay } from '../saves/replay';
import { tableInLanguage } from '../shared/boards/in-language';
import { logLines } from '../shared/log-lines';
import { counted, money } from '../shared/words/phrases';
import { fail, print, printJson, printTable, reportingRefusal } from './output';
import { resultOf } from './scenario/result';

function logOf(replay: Replay, frame: number): { round: number; text: string }[] {
  const { table, seats } = replay.frame(frame);
  let round = 1;
  return logLines(tableInLanguage(table), seats, replay.logAt(frame)).flatMap(({ entry, text }) => {
    if (entry.type !== 'turnStarted') return [{ round, text }];
    round = entry.round;
    return [];
  });
}

function replayFile(file: string, json: boolean): void {
  const replay = new Replay(readSave(file, 'replay'));
  const { actions, shortfall } = replay.outline;
  const { table } = replay.frame(actions);
  const log = logOf(replay, actions);
  if (json) {
    const summary = { reached: shortfall === null, shortfall, actions, rounds: table.round };
    const { refused, ...position } = resultOf(table, []);
    printJson({ ...summary, ...position, log: log.map(({ text }) => text) });
  } else {
    const lines = log.map(({ round, text }, index) =>
      round === log[index - 1]?.round ? `  ${text}` : `Round ${round}\n  ${text}`,
    );
    print(lines.join('\n'));
    printTable(
      ['place', 'player', 'status', 'cash', 'worth'],
      ranking(table).map(({ seat, place, worth }) => {
        const { name, status, cash } = table.players[seat];
        return [place, name, status, money(table.board, cash), money(table.board, worth)];
      }),
    );
    if (shortfall === null)
      print(`The record reaches the saved position, after ${counted(actions, 'action')}.`);
  }
  if (shortfall !== null) fail(`${file}: the saved position is not reached: ${shortfall}`);
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description("play a save's record again, print its log, and check that it reaches the saved position")
    .argument('<save>', 'a saved game (.tycoon)')
    .option('--json', 'print one line of JSON', false)
    .action((file: string, { json }: { json: boolean }) =>
      reportingRefusal(json, () => replayFile(file, json)),
    );
}
