// Every decision of a record, and whose play each change in the chances was.

import type { Sitter } from '../../computer/coach/deals';
import { carriedOut, overEveryThrow, settled, usualMove } from '../../computer/coach/foresight';
import { winChances } from '../../computer/coach/ruling';
import { isChancy, tableAfter } from '../../computer/rehearsal';
import type { Action } from '../../model/action';
import type { GameEvent } from '../../model/event';
import type { Game, Table } from '../../model/game';
import { causeOfGain, causeOfLoss, type Cause } from './causes';
import { episodesOf, isLuck, squareForSale, type Episode, type Step } from './episodes';
import { Hearing, type Finding } from './hearing';
import { forgiveRepeats, Hindsight } from './hindsight';
import type { Verdict } from './verdict';

export interface Judging {
  /** Who played each seat when the action at this index was taken. */
  sittersAt: (index: number) => Sitter[];
  /** Leaves out the computers' decisions, which is several times quicker. */
  onlyPeople?: boolean;
  /** Told how many actions have been judged. */
  onProgress?: (done: number) => void;
}

/** What rounds to nothing needs no cause. */
const HALF_A_POINT = 0.005;

/** Those who stayed in a sale when the judge would have left, or left when it would have stayed. Failing them, the buyer. */
function answerableForSale({ steps, after }: Episode, square: number, hearing: Hearing): number[] {
  const ruled = (step: Step): Action =>
    step.table.decision.kind === 'buy' ? hearing.ruling(step).plain.actions[0] : usualMove(step.table);
  const strayed = steps.filter((step) => (step.action.type === 'pass') !== (ruled(step).type === 'pass'));
  if (strayed.length > 0) return strayed.map(({ seat }) => seat);
  return [(steps.findLast(({ seat }) => seat === after.owners[square]) ?? steps[0]).seat];
}

/** Work that began as the coach advised is one decision, and the rest another. */
function splitAtDeparture(episode: Episode, hearing: Hearing): Episode[] {
  const { steps, after } = episode;
  const isWork =
    steps.length > 1 &&
    steps.every(({ table, action }) => squareForSale(table) === undefined && action.type !== 'offer');
  const departure = isWork ? hearing.departure(steps) : -1;
  if (departure < 1) return [episode];
  return [
    { steps: steps.slice(0, departure), after: steps[departure].table },
    { steps: steps.slice(departure), after },
  ];
}

function findingOn({ steps }: Episode, own: Step[], chance: number, hearing: Hearing): Finding {
  const { table, action } = steps[steps.length - 1];
  if (squareForSale(table) !== undefined) return hearing.ofSale(own, chance);
  if (table.decision.kind !== 'trade' && action.type !== 'offer') return hearing.ofAnswer(own, chance);
  const done = action.type === 'accept' && table.decision.kind === 'trade' ? table.decision.offer : undefined;
  return hearing.ofHaggle(own, chance, done);
}

function settledAfter(table: Table, plan: Action[]): Table {
  const actions = carriedOut(plan);
  const ready = tableAfter(table, actions.slice(0, -1));
  return isChancy(ready, actions[actions.length - 1])
    ? ready
    : settled(tableAfter(ready, actions.slice(-1))).table;
}

function causeOf(verdict: Verdict, { steps, after }: Episode, events: GameEvent[]): Cause | undefined {
  const { seat, table, better, change, estimate } = verdict;
  if (Math.max(Math.abs(change), estimate) < HALF_A_POINT) return undefined;
  const isFaulted = estimate >= HALF_A_POINT;
  const would = isFaulted ? settledAfter(table, better) : settled(steps[0].table).table;
  const fork = { seat, before: table, events, after, got: settled(after).table, would };
  return isFaulted || change < 0 ? causeOfLoss(fork) : causeOfGain(fork);
}

/**
 * In the order of play: each real choice, and whatever else moved a chance. None has been played out.
 * The record must be legal from `opening`.
 */
export function verdictsOf(
  opening: Game,
  actions: Action[],
  { sittersAt, onlyPeople, onProgress }: Judging,
): Verdict[] {
  const verdicts: Verdict[] = [];
  const events: GameEvent[] = [];
  const hearing = new Hearing(events, sittersAt);
  const hindsight = new Hindsight();
  const isHeard = ({ place, seat }: Step): boolean =>
    !onlyPeople || sittersAt(place - 1)[seat].playedBy === 'person';

  function judge(episode: Episode): void {
    const { steps, after } = episode;
    const last = steps[steps.length - 1];
    const before = winChances(steps[0].table);
    const chosen = isChancy(last.table, last.action)
      ? overEveryThrow(last.table, last.action)
      : winChances(after);
    const square = squareForSale(last.table);
    const answerable = square === undefined ? undefined : answerableForSale(episode, square, hearing);
    // Offers are free, so those that come to nothing must not count towards accuracy.
    const cameToNothing = last.action.type === 'reject' || last.action.type === 'offer';
    for (const seat of new Set(steps.filter(isHeard).map((step) => step.seat))) {
      const own = steps.filter((step) => step.seat === seat);
      const change = (answerable?.includes(seat) ?? true) ? chosen[seat] - before[seat] : 0;
      const finding = findingOn(episode, own, chosen[seat], hearing);
      const isChoice = !cameToNothing && hearing.ruling(own[0]).plans.length > 1;
      if (!isChoice && change === 0 && finding.estimate === 0) continue;
      const verdict: Verdict = { ...finding, seat, action: own[0].place, before: before[seat], change };
      verdict.cause = causeOf(verdict, episode, events.slice(steps[0].heard));
      verdicts.push(verdict);
      hindsight.watch(verdict);
    }
  }

  for (const episode of episodesOf(opening, actions, events)) {
    const { steps, after } = episode;
    hindsight.see(events.slice(steps[0].heard), after);
    if (!isLuck(steps[0].table, steps[0].action) && steps.some(isHeard))
      splitAtDeparture(episode, hearing).forEach(judge);
    onProgress?.(steps[steps.length - 1].place);
  }
  forgiveRepeats(verdicts);
  return verdicts;
}
