import { accuracyAt, errorOf, rateOf, type Tally } from '../../../app/shared/accuracy';
import type { Form } from '../../../app/shared/contract/review';
import { nameKey } from '../../../app/shared/setup';

/** With fewer, a person's own swings cannot be told from a change. */
const GAMES_FOR_A_TREND = 6;
/** A change counts if it is beyond this many standard errors of the person's own games. */
const ERRORS_FOR_A_TREND = 2;
/** A change of less accuracy than this is none. Play is steady only once a greater one has been ruled out. */
const [LEAST_CHANGE, STEADY_WITHIN] = [2, 8];

interface Trend {
  /** Their accuracy in the earlier half of the games and in the later. */
  earlier: number;
  later: number;
  way: 'better' | 'steady' | 'worse';
}

export interface Progress {
  /** As they were last known. */
  name: string;
  /** The earliest first. */
  games: Form[];
  /** Null if it is too early to tell. */
  trend: Trend | null;
}

export function trendOf(games: Tally[]): Trend | null {
  if (games.length < GAMES_FOR_A_TREND) return null;
  const half = Math.floor(games.length / 2);
  const halves = [games.slice(0, half), games.slice(-half)];
  const [before, after] = halves.map(rateOf);
  const doubt =
    ERRORS_FOR_A_TREND * Math.hypot(...halves.map((some) => errorOf(some, rateOf(halves.flat()))));
  const [earlier, later] = [before, after].map(accuracyAt);
  if (Math.abs(after - before) > doubt && Math.abs(later - earlier) >= LEAST_CHANGE)
    return { earlier, later, way: later > earlier ? 'better' : 'worse' };
  const isSteady = [after - doubt, after + doubt].every(
    (rate) => Math.abs(accuracyAt(rate) - earlier) <= STEADY_WITHIN,
  );
  return isSteady ? { earlier, later, way: 'steady' } : null;
}

/** Whoever has played most comes first. `games` has the latest first, each with the form of all its people. */
export function progressOf(games: Form[][]): Progress[] {
  const people = new Map<string, Form[]>();
  for (const form of games.toReversed().flat()) {
    const identity = nameKey(form.name);
    people.set(identity, [...(people.get(identity) ?? []), form]);
  }
  return [...people.values()]
    .map((own) => ({ name: own[own.length - 1].name, games: own, trend: trendOf(own) }))
    .sort((one, other) => other.games.length - one.games.length);
}
