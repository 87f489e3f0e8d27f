// Folds the log's runs of small steps into single lines that open.

import type { GameEvent } from '@property-tycoon/engine';
import type { Payment } from '@property-tycoon/engine/rules';
import { phrase, type Phrase } from '../../../app/shared/language';
import type { LogLine } from '../../../app/shared/log';
import { isolated, listed, money, partyName } from '../../../app/shared/words/phrases';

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

function workOf(event: GameEvent | null): Payment | null {
  return event?.type === 'paid' && event.reason in WORK ? event : null;
}

function endsAuction(event: GameEvent | null): boolean {
  return event?.type === 'unsold' || (event?.type === 'paid' && event.reason === 'auction');
}

function joins(run: LogLine[], { event }: LogLine): boolean {
  if (run[0].event?.type === 'auctionOpened') return !endsAuction(run[run.length - 1].event);
  const [first, next] = [workOf(run[0].event), workOf(event)];
  return first !== null && next?.reason === first.reason && next.from === first.from && next.to === first.to;
}

function summarise(run: LogLine[]): LogGroup {
  const [first, last] = [run[0], run[run.length - 1]];
  const work = run.flatMap(({ event }) => workOf(event) ?? []);
  if (run.length === 1) return { ...first, details: [] };
  if (first.event?.type === 'auctionOpened') {
    const text = endsAuction(last.event) ? last.text : `${first.text} ${last.text}`;
    return { ...last, place: first.place, text, details: endsAuction(last.event) ? run.slice(0, -1) : run };
  }
  const { table } = first;
  const [{ from, to, reason }] = work;
  const places = listed([...new Set(work.map(({ square }) => isolated(table.board.squares[square].name)))]);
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
    if (run && joins(run, line)) run.push(line);
    else runs.push([line]);
  }
  return runs.map(summarise);
}
