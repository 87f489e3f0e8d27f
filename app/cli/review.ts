import {
  costOf,
  EVALUATOR_ERROR,
  isMistake,
  isSuspect,
  type Fortune,
  type Verdict,
} from '@property-tycoon/engine/analysis';
import type { Command } from 'commander';
import type { Save } from '../saves/format';
import { readSave } from '../saves/read';
import { Review } from '../saves/review';
import { Reviewers } from '../saves/reviewers';
import { accuracyAt, bandOf, rateOf, tallyOf } from '../shared/accuracy';
import type { ReviewGraph } from '../shared/contract/review';
import { actionPlaces } from '../shared/log';
import { roundedParts } from '../shared/rounding';
import { withTrials } from '../shared/trials';
import { describeCause, lessonOf } from '../shared/words/causes';
import { describeBetter, describePlayed } from '../shared/words/decisions';
import { counted, percent, points } from '../shared/words/phrases';
import { jobsOption } from './options';
import { fail, print, printJson, printTable, progressBar, reportingRefusal } from './output';

const MISTAKES_PRINTED = 10;

interface Report extends ReviewGraph {
  fortunes: Fortune[];
  /** A seat goes by its latest name. */
  names: string[];
  /** In the order of play, and the costliest first. */
  verdicts: Verdict[];
  mistakes: Verdict[];
}

function summaryOf({ verdicts }: Report, seat: number): { accuracy: number; band: string; lesson: string } {
  const own = verdicts.filter((verdict) => verdict.seat === seat);
  const accuracy = accuracyAt(rateOf([tallyOf(own)]));
  return { accuracy, band: bandOf(accuracy), lesson: lessonOf(own) };
}

function causeOf({ table, cause }: Verdict): string | null {
  return cause ? describeCause(table, cause) : null;
}

function documentOf(report: Report): object {
  const { chances, fortunes, names, verdicts, mistakes, shortfall } = report;
  const entryOf = (verdict: Verdict): object => ({
    player: names[verdict.seat],
    action: verdict.action,
    round: verdict.table.round,
    kind: verdict.kind,
    change: verdict.change,
    cost: costOf(verdict),
    cause: causeOf(verdict),
    playouts: verdict.trial ?? null,
  });
  return {
    chances,
    players: Object.fromEntries(
      names.map((name, seat) => [name, { ...fortunes[seat], ...summaryOf(report, seat) }]),
    ),
    decisions: verdicts.filter(({ change, estimate }) => change !== 0 || estimate > 0).map(entryOf),
    mistakes: mistakes.map((verdict) => ({
      ...entryOf(verdict),
      action: verdict.crux,
      decision: verdict.action,
      better: verdict.better[0],
      played: verdict.played,
      plan: verdict.better,
    })),
    margin: EVALUATOR_ERROR,
    shortfall,
  };
}

function printReview(report: Report): void {
  const { fortunes, names, mistakes } = report;
  print('Each player’s chance of winning, and the percentage points that moved it:');
  printTable(
    ['player', 'start', 'luck', 'own play', 'rivals’ play', 'end', 'accuracy'],
    fortunes.map((fortune, seat) => {
      const { accuracy, band } = summaryOf(report, seat);
      const { luck, play, rivals } = roundedParts(fortune);
      const parts = [luck, play, rivals].map((part) => points(part / 100));
      return [
        names[seat],
        percent(fortune.start, 0),
        ...parts,
        percent(fortune.end, 0),
        `${accuracy}, ${band}`,
      ];
    }),
  );
  const margin = `A mistake is a decision that cost more than ${Math.round(EVALUATOR_ERROR * 100)} points when it was played out.`;
  print(`${margin} The review found ${counted(mistakes.length, 'mistake')}.`);
  for (const verdict of mistakes.slice(0, MISTAKES_PRINTED)) {
    const { table, seat, crux, played } = verdict;
    print(
      `\n${table.players[seat].name}, round ${table.round}, action ${crux}: ${points(-costOf(verdict))} points`,
    );
    print(`  ${describePlayed(table, played)} ${causeOf(verdict)}`);
    print(`  Better: ${describeBetter(verdict)}`);
  }
  if (mistakes.length > MISTAKES_PRINTED)
    print(`\nThose are the ${MISTAKES_PRINTED} costliest. Add --json for them all.`);
  for (const [seat, name] of names.entries())
    if (mistakes.some((mistake) => mistake.seat === seat))
      print(`\nFor ${name}: ${summaryOf(report, seat).lesson}`);
}

function unlessStopped<Result>(result: Result | null): Result {
  if (result === null) throw new Error('A thread stopped before the review was done.');
  return result;
}

async function reportOf(save: Save, reviewers: Reviewers, jobs: number): Promise<Report> {
  const actions = actionPlaces(save.session.log).length;
  const judged = progressBar(process.stderr, actions, 'actions');
  // The thread that judges is then warm for the playouts.
  const judging = reviewers.run('findings', save, (share) => judged.show(Math.round(actions * share)));
  const graph = new Review(save).graph();
  const findings = unlessStopped(await judging);
  const unproved = findings.deciders
    .flatMap(({ verdicts }) => verdicts)
    .sort((one, other) => one.action - other.action);
  const tried = progressBar(process.stderr, unproved.filter(isSuspect).length, 'decisions played out');
  const trials = await reviewers.confirm(findings, jobs, (soFar) => tried.show(Object.keys(soFar).length));
  tried.clear();
  const verdicts = withTrials(unproved, unlessStopped(trials));
  const mistakes = verdicts.filter(isMistake).sort((one, other) => costOf(other) - costOf(one));
  const names = save.session.setup.seats.map(({ name }) => name);
  return { ...graph, fortunes: findings.fortunes, names, verdicts, mistakes };
}

async function reviewFile(file: string, { json, jobs }: { json: boolean; jobs: number }): Promise<void> {
  const save = reportingRefusal(json, () => readSave(file, 'review'));
  if (!save) return;
  const reviewers = new Reviewers();
  const report = await reportOf(save, reviewers, jobs).finally(() => reviewers.stop());
  if (json) printJson(documentOf(report));
  else printReview(report);
  if (report.shortfall !== null) fail(`${file}: only part of the game is reviewed: ${report.shortfall}`);
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('judge a saved game: the chances of winning, luck against play, and the mistakes')
    .argument('<save>', 'a saved game (.tycoon), finished or not')
    .option('--json', 'print one line of JSON', false)
    .addOption(jobsOption())
    .action(reviewFile);
}
