// Why one answer beats another, in a sentence. Each reason that holds is weighed in money, and the weightiest is given.

import type { Action, GameEvent, Table } from '@property-tycoon/engine';
import { outcomeOf, type Question } from '@property-tycoon/engine/analysis';
import type { Payment } from '@property-tycoon/engine/rules';
import { mapValues } from '../../collections';
import { isSale } from '../../log';
import { isolated, money, partyName } from '../../words/phrases';
import { REASONS } from '../../words/reasons';
import { ofDeal, ofSpending, type Finding } from './find';

interface Reason {
  lesson: string;
  group?: string;
  weight: number;
  sentence: string;
}

function worded(table: Table, finding: Finding): Reason {
  const { kind, weight, group, second = '', square = 0, rival = 0, rent, was, sums, cases } = finding;
  const [lesson, words] = REASONS[kind];
  const sentence = words({
    ...mapValues({ rent, was, ...sums }, (sum = 0) => money(table.board, Math.round(sum))),
    ...mapValues({ group: group ?? '', second, deed: table.board.squares[square].name }, isolated),
    ...cases,
    name: partyName(table, rival),
  });
  return { lesson: finding.lesson ?? lesson, group, weight, sentence };
}

function saleIn(events: GameEvent[]): Payment | undefined {
  return events.filter((event) => event.type === 'paid').find(isSale);
}

function partnerIn({ decision }: Table, answer: Action[]): number | undefined {
  const last = answer[answer.length - 1];
  if (last.type === 'offer') return last.to;
  return last.type === 'accept' && decision.kind === 'trade' ? decision.offer.from : undefined;
}

/** One for each answer that is `told` of. Deals are held against making none, and other wrong answers against the right one. */
export function reasonsFor({
  table,
  answers,
  right,
}: Question): { told: number; other: number; reason?: Reason }[] {
  const outcomes = answers.map((answer) => outcomeOf(table, answer));
  const partners = answers.map((answer) => partnerIn(table, answer));
  const noDeals = [...answers.keys()].filter((answer) => partners[answer] === undefined);
  const other = noDeals.length === 1 ? noDeals[0] : right;
  return [...answers.keys()].toSpliced(other, 1).map((told) => {
    const [good, bad] =
      told === right ? [outcomes[told], outcomes[other]] : [outcomes[other], outcomes[told]];
    const fork = {
      seat: table.decision.seat ?? 0,
      before: table,
      good: good.table,
      bad: bad.table,
      goodSale: saleIn(good.events),
      badSale: saleIn(bad.events),
    };
    const partner = partners[other] === undefined ? partners[told] : undefined;
    const finding = [
      ...(partner === undefined ? [] : ofDeal(fork, partner, told === right)),
      ...(told === right ? [] : ofSpending(fork)),
    ]
      .filter((found): found is Finding => !!found && found.weight > 0)
      .sort((one, another) => another.weight - one.weight)
      .at(0);
    return { told, other, reason: finding && worded(table, finding) };
  });
}
