// What the next few rounds add to a verdict: a missed deal may be made after all, and spent cash may be missed.

import { deedAt } from '../../model/board';
import type { GameEvent } from '../../model/event';
import type { Offer, Table } from '../../model/game';
import { BARGAIN, type Cause } from './causes';
import type { Verdict } from './verdict';

const ROUNDS_OF_HINDSIGHT = 3;
/** The causes that say what cash a player was left with, and that may yet be bettered. */
const LEFT_SHORT: Cause['code'][] = ['spent', 'shortOfCash', 'overpaid', 'undersold', 'thenInDebt'];

function dealMissedIn({ kind, seat, better, table: { decision }, estimate }: Verdict): Offer | undefined {
  if (kind !== 'missedDeal' || estimate === 0) return undefined;
  const last = better[better.length - 1];
  if (last.type === 'offer') return { ...last, from: seat };
  return decision.kind === 'trade' ? decision.offer : undefined;
}

/** Whether `seat` has the deeds that the deal would have brought, at whatever price, or has made the sale. */
function isDone({ owners }: Table, seat: number, { from, to, give, get }: Offer): boolean {
  const [wanted, parted] = seat === from ? [get.deeds, give.deeds] : [give.deeds, get.deeds];
  return wanted.length > 0
    ? wanted.every((square) => owners[square] === seat)
    : parted.every((square) => owners[square] === from + to - seat);
}

/** What came of being left short of cash, if this event did. */
function pinchIn(
  event: GameEvent,
  { board, players }: Table,
  seat: number,
  { code, cash = 0 }: Cause,
): Cause | undefined {
  if (
    event.type === 'debtOpened' &&
    (code === 'spent' || code === 'shortOfCash') &&
    event.charge.from === seat &&
    event.charge.amount > cash
  )
    return { code: 'thenInDebt', cash, amount: event.charge.amount };
  if (event.type !== 'paid' || event.reason !== 'auction' || event.from === seat) return undefined;
  const { from, square, amount } = event;
  const { price } = deedAt(board, square);
  return amount <= BARGAIN * price && Math.max(cash, players[seat].cash) < amount
    ? { code: 'thenOutbid', cash, seat: from, square, amount, against: price }
    : undefined;
}

export class Hindsight {
  private recent: Verdict[] = [];

  watch(verdict: Verdict): void {
    this.recent.push(verdict);
  }

  /** Revises the recent verdicts, now that `events` have led to `table`. */
  see(events: GameEvent[], table: Table): void {
    this.recent = this.recent.filter((verdict) => table.round <= verdict.table.round + ROUNDS_OF_HINDSIGHT);
    for (const verdict of this.recent) {
      const { seat, cause } = verdict;
      const deal = dealMissedIn(verdict);
      if (deal && isDone(table, seat, deal)) verdict.estimate = 0;
      if (cause && LEFT_SHORT.includes(cause.code))
        verdict.cause = events.map((event) => pinchIn(event, table, seat, cause)).find(Boolean) ?? cause;
    }
  }
}

/** A deal can be missed turn after turn. With each partner, only the costliest miss keeps its cost. */
export function forgiveRepeats(verdicts: Verdict[]): void {
  const charged = new Set<string>();
  for (const verdict of verdicts.toSorted((one, other) => other.estimate - one.estimate)) {
    const deal = dealMissedIn(verdict);
    if (!deal) continue;
    const pair = `${verdict.seat}:${deal.from + deal.to}`;
    if (charged.has(pair)) verdict.estimate = 0;
    charged.add(pair);
  }
}
