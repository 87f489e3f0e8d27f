import { counted, describeEvent, pounds, ranking } from '@property-tycoon/engine/internal';
import type { Command } from 'commander';
import { Replay } from '../saves/replay';
import type { Save } from '../saves/format';
import { readSave } from '../saves/read';
import { resultOf } from './scenario/result';
import { fail, printJson, printTable, reportingRefusal } from './output';

interface LogLine {
  round: number;
  text: string;
}

/** A save may come from anyone, and a name in it must not drive the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}

function logOf({ record, session }: Save, actions: number): LogLine[] {
  let round = 1;
  return record
    .slice(0, actions)
    .flatMap(({ events }) => events)
    .flatMap((event) => {
      if (event.type === 'turnStarted') round = event.round;
      const text = describeEvent(session.game.table, event);
      return text === null ? [] : [{ round, text: printable(text) }];
    });
}

function replayFile(file: string, json: boolean): void {
  const save = readSave(file, 'replay');
  const replay = new Replay(save);
  const { actions, shortfall } = replay.outline;
  const { table } = replay.frame(actions);
  const log = logOf(save, actions);
  if (json) {
    const summary = { reached: shortfall === null, shortfall, actions, rounds: table.round };
    const { refused, ...position } = resultOf(table, []);
    printJson({ ...summary, ...position, log: log.map(({ text }) => text) });
  } else {
    const lines = log.map(({ round, text }, index) =>
      round === log[index - 1]?.round ? `  ${text}` : `Round ${round}\n  ${text}`,
    );
    console.log(lines.join('\n'));
    printTable(
      ['place', 'player', 'status', 'cash', 'worth'],
      ranking(table).map(({ seat, place, worth }) => {
        const { name, status, cash } = table.players[seat];
        return [place, printable(name), status, pounds(cash), pounds(worth)];
      }),
    );
    if (shortfall === null)
      console.log(`The record reaches the saved position, after ${counted(actions, 'action')}.`);
  }
  if (shortfall !== null) fail(`${file}: the saved position is not reached: ${printable(shortfall)}`);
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
