import type { Form } from '../../../app/shared/contract/review';
import { errorOf, rateOf, type Tally } from '../../../app/shared/rate';
import { nameKey } from '../../../app/shared/setup';

/** With fewer, a change is more likely the games than the player. */
export const GAMES_FOR_A_TREND = 4;
/** A change counts if it is beyond this many standard errors of the person's own games, and large enough to show. */
const ERRORS_FOR_A_TREND = 1.7;
const LEAST_CHANGE = 0.002;

export interface Progress {
  /** As they were last known. */
  name: string;
  /** The earliest first. */
  games: Form[];
  /** Their rate in the earlier half of those games and in the later. */
  trend: { earlier: number; later: number; way: 'better' | 'steady' | 'worse' } | null;
}

export function trendOf(games: Tally[]): Progress['trend'] {
  if (games.length < GAMES_FOR_A_TREND) return null;
  const half = Math.floor(games.length / 2);
  const halves = [games.slice(0, half), games.slice(-half)];
  const [earlier, later] = halves.map(rateOf);
  const error = Math.hypot(...halves.map((some) => errorOf(some, rateOf(halves.flat()))));
  const isSteady = Math.abs(later - earlier) <= Math.max(LEAST_CHANGE, ERRORS_FOR_A_TREND * error);
  return { earlier, later, way: isSteady ? 'steady' : later > earlier ? 'better' : 'worse' };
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
