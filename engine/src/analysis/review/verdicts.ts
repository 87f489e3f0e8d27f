// A game's verdicts together: one fault is counted once, however many actions or turns it took.

import { EVALUATOR_ERROR } from '../../computer/evaluator/evaluate';
import { isEstateAction } from '../../model/action';
import type { Offer, Table } from '../../model/game';
import type { Verdict } from './verdict';

const COSTLIEST_SHOWN = 3;
/** A cost or a gain below this is not worth a word. */
const NOTABLE = 0.015;
/** A deal that is made within this many rounds after all was not missed. */
const ROUNDS_OF_GRACE = 3;

export function isMistake({ cost }: Pick<Verdict, 'cost'>): boolean {
  return cost > EVALUATOR_ERROR;
}

export function costliestDecisions(verdicts: Verdict[]): Verdict[] {
  const notable = verdicts.filter(({ cost }) => cost >= NOTABLE);
  return notable.sort((one, other) => other.cost - one.cost).slice(0, COSTLIEST_SHOWN);
}

export function bestDecision(verdicts: Verdict[]): Verdict | undefined {
  const sound = verdicts.filter(({ cost, gain }) => cost < NOTABLE && gain >= NOTABLE);
  return sound.sort((one, other) => other.gain - one.gain).at(0);
}

/** Selling ten houses is one decision, and so is building them. Null if `next` does not carry on from `last`. */
function asOneRun(last: Verdict, next: Verdict): Verdict | null {
  const follows = last.seat === next.seat && last.action + last.played.length === next.action;
  if (!follows || !isEstateAction(last.played[0]) || !isEstateAction(next.played[0])) return null;
  // A run that began well is faulted from where it went wrong.
  if (last.cost === 0 && next.cost > 0) return null;
  return {
    ...last,
    played: [...last.played, ...next.played],
    chance: next.chance,
    cost: last.cost > 0 ? Math.max(0, last.chance + last.cost - next.chance) : 0,
    gain: last.gain + next.gain,
    play: last.play + next.play,
  };
}

/** The deal that a verdict says should have been offered or accepted. */
function missedDeal({ seat, better }: Verdict, { decision }: Table): Offer | undefined {
  const last = better[better.length - 1];
  if (last.type === 'offer') return { ...last, from: seat };
  return last.type === 'accept' && decision.kind === 'trade' ? decision.offer : undefined;
}

/** Whether `seat` has the deeds that the deal would have brought, at whatever price, or has made the sale. */
function isDone({ owners }: Table, seat: number, { from, to, give, get }: Offer): boolean {
  const [wanted, parted] = seat === from ? [get.deeds, give.deeds] : [give.deeds, get.deeds];
  return wanted.length > 0
    ? wanted.every((square) => owners[square] === seat)
    : parted.every((square) => owners[square] === from + to - seat);
}

function squareForSale({ decision }: Table): number | undefined {
  if (decision.kind === 'buy') return decision.square;
  return decision.kind === 'bid' ? decision.auction.square : undefined;
}

/** However many bids a player makes for a deed, they are one decision: the costliest, or else the best. */
function asOneSale(answers: Verdict[]): Verdict {
  const telling = costliestDecisions(answers).at(0) ?? bestDecision(answers) ?? answers[answers.length - 1];
  return { ...telling, play: answers.reduce((sum, { play }) => sum + play, 0) };
}

interface Miss {
  verdict: Verdict;
  round: number;
  deal?: Offer;
}

export class Verdicts {
  private readonly verdicts: Verdict[] = [];
  /** Chances that can be missed turn after turn: by player, each partner's deals, and building. */
  private readonly misses = new Map<string, Miss[]>();
  private recent: Miss[] = [];
  /** Each player's answers in each sale of a deed by the bank. */
  private readonly sales = new Map<string, Verdict[]>();

  add(verdict: Verdict, table: Table): void {
    this.recent = this.recent.filter(({ round }) => table.round <= round + ROUNDS_OF_GRACE);
    for (const miss of this.recent)
      if (miss.deal && isDone(table, miss.verdict.seat, miss.deal)) miss.verdict.cost = 0;

    const square = squareForSale(table);
    if (square !== undefined && !isEstateAction(verdict.played[0])) {
      const sale = `${verdict.seat}:${square}:${table.round}:${table.turn}`;
      this.sales.set(sale, [...(this.sales.get(sale) ?? []), verdict]);
      return;
    }

    const last = this.verdicts.at(-1);
    const run = last && asOneRun(last, verdict);
    if (run) this.verdicts.pop();
    this.verdicts.push(run ?? verdict);

    const deal = missedDeal(verdict, table);
    if (verdict.cost === 0 || (!deal && verdict.played[0].type !== 'end')) return;
    const miss = { verdict, round: table.round, deal };
    const name = `${verdict.seat}:${deal ? deal.from + deal.to - verdict.seat : 'building'}`;
    this.misses.set(name, [...(this.misses.get(name) ?? []), miss]);
    this.recent.push(miss);
    verdict.gain = 0;
  }

  /** Of each chance that was missed again and again, only the costliest miss keeps its cost. */
  get all(): Verdict[] {
    const repeats = new Set(
      [...this.misses.values()].flatMap((misses) =>
        misses
          .map(({ verdict }) => verdict)
          .sort((one, other) => other.cost - one.cost)
          .slice(1),
      ),
    );
    return this.verdicts
      .map((verdict) => (repeats.has(verdict) ? { ...verdict, cost: 0 } : verdict))
      .concat([...this.sales.values()].map(asOneSale))
      .sort((one, other) => one.action - other.action);
  }
}
