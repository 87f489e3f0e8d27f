// Folds the log's runs of small steps into single lines that open.

import type { Payment } from '@property-tycoon/engine/rules';
import { phrase, type Phrase } from '../../../app/shared/language';
import { isBeat, type Entry } from '../../../app/shared/log';
import type { LogLine } from '../../../app/shared/log-lines';
import { listed, money, partyName, placeName } from '../../../app/shared/words/phrases';

export interface LogGroup extends LogLine {
  /** What it stands for, if that is more than itself. */
  details: LogLine[];
}

const WORK: Partial<Record<Payment['reason'], Phrase>> = {
  build: phrase(
    '{name} puts up {count, plural, one {# building} other {# buildings}} on {places} for {sum}.',
  ),
  unbuild: phrase('{name} sells buildings from {places} for {sum}.'),
  mortgage: phrase('{name} mortgages {count, plural, one {# deed} other {# deeds}} for {sum}.'),
  unmortgage: phrase('{name} repays {count, plural, one {# mortgage} other {# mortgages}} with {sum}.'),
};

function workOf(entry: Entry): Payment | null {
  return entry.type === 'paid' && entry.reason in WORK ? entry : null;
}

function endsAuction(entry: Entry): boolean {
  return entry.type === 'unsold' || (entry.type === 'paid' && entry.reason === 'auction');
}

function joins(run: LogLine[], { entry }: LogLine): boolean {
  if (run[0].entry.type === 'auctionOpened')
    return entry.type !== 'lost' && !endsAuction(run[run.length - 1].entry);
  const [first, next] = [workOf(run[0].entry), workOf(entry)];
  return first !== null && next?.reason === first.reason && next.from === first.from && next.to === first.to;
}

function summarise(run: LogLine[]): LogGroup {
  const [first, last] = [run[0], run[run.length - 1]];
  const work = run.flatMap(({ entry }) => workOf(entry) ?? []);
  if (run.length === 1) return { ...first, details: [] };
  if (first.entry.type === 'auctionOpened') {
    const text = endsAuction(last.entry) ? last.text : `${first.text} ${last.text}`;
    return { ...last, place: first.place, text, details: endsAuction(last.entry) ? run.slice(0, -1) : run };
  }
  const { table } = first;
  const [{ from, to, reason }] = work;
  const places = listed([...new Set(work.map(({ square }) => placeName(table.board, square)))]);
  const sum = money(
    table.board,
    work.reduce((total, { amount }) => total + amount, 0),
  );
  return {
    ...first,
    text: WORK[reason]!({ name: partyName(table, Math.max(from, to)), count: work.length, sum, places }),
    details: run,
  };
}

export function grouped(lines: LogLine[]): LogGroup[] {
  const runs: LogLine[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (!run || !joins(run, line)) runs.push([line]);
    else if (isBeat(line.entry)) run.push(line);
    // A change of seat in the middle of an auction stands before it, in plain view.
    else runs.splice(-1, 0, [line]);
  }
  return runs.map(summarise);
}
