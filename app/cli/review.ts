import { EVALUATOR_ERROR } from '@property-tycoon/engine/analysis';
import type { Command } from 'commander';
import type { Save } from '../saves/format';
import { readSave } from '../saves/read';
import { Replay } from '../saves/replay';
import { reviewOf } from '../saves/review';
import type { GameReview } from '../shared/contract/review';
import { actionPlaces } from '../shared/log';
import { describePlan, describePlayed } from '../shared/words/decisions';
import { counted, percent, points } from '../shared/words/phrases';
import { fail, print, printJson, printTable, reportingRefusal } from './output';
import { progressBar } from './progress';

const MISTAKES_PRINTED = 10;

function documentOf({ chances, rounds, fortunes, mistakes, shortfall }: GameReview, names: string[]): object {
  return {
    chances,
    players: Object.fromEntries(names.map((name, seat) => [name, fortunes[seat]])),
    mistakes: mistakes.map(({ seat, action, cost, played, better }) => ({
      player: names[seat],
      action,
      cost,
      better: better[0],
      round: rounds[action - 1],
      played,
      plan: better,
    })),
    margin: EVALUATOR_ERROR,
    shortfall,
  };
}

function printReview(save: Save, { fortunes, mistakes }: GameReview, names: string[]): void {
  print('Each player’s chance of winning, and the percentage points that moved it:');
  printTable(
    ['player', 'start', 'luck', 'own play', 'rivals’ play', 'end'],
    fortunes.map(({ start, luck, play, rivals, end }, seat) => [
      names[seat],
      percent(start),
      ...[luck, play, rivals].map((part) => points(part, 1)),
      percent(end),
    ]),
  );
  const margin = `A mistake is a decision that cost more than ${Math.round(EVALUATOR_ERROR * 100)} points.`;
  print(`${margin} The review found ${counted(mistakes.length, 'mistake')}.`);
  const replay = new Replay(save);
  for (const { seat, action, chance, cost, played, better } of mistakes.slice(0, MISTAKES_PRINTED)) {
    const { table } = replay.frame(action - 1);
    print(
      `\n${table.players[seat].name}, round ${table.round}, action ${action}: ${points(-cost, 1)} points`,
    );
    print(`  ${describePlayed(table, played)} (${percent(chance)} to win)`);
    print(`  Better: ${describePlan(table, better)} (${percent(chance + cost)} to win)`);
  }
  if (mistakes.length > MISTAKES_PRINTED)
    print(`\nThose are the ${MISTAKES_PRINTED} costliest. Add --json for them all.`);
}

function reviewFile(file: string, json: boolean): void {
  const save = readSave(file, 'review');
  const bar = progressBar(process.stderr, actionPlaces(save.session.log).length, 'actions');
  const review = reviewOf(save, bar.show);
  bar.clear();
  const names = save.session.setup.seats.map(({ name }) => name);
  if (json) printJson(documentOf(review, names));
  else printReview(save, review, names);
  if (review.shortfall !== null) fail(`${file}: only part of the game is reviewed: ${review.shortfall}`);
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('judge a saved game: the chances of winning, luck against play, and the mistakes')
    .argument('<save>', 'a saved game (.tycoon), finished or not')
    .option('--json', 'print one line of JSON', false)
    .action((file: string, { json }: { json: boolean }) =>
      reportingRefusal(json, () => reviewFile(file, json)),
    );
}
