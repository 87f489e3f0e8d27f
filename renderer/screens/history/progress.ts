import type { Form } from '../../../app/shared/contract/review';
import { rateOf } from '../../../app/shared/rate';
import { identityOf } from './records';

/** With fewer, a change is more likely the games than the player. */
export const GAMES_FOR_A_TREND = 4;
/** How far one game's rate usually lies from its player's average. `npm run bench:review` prints it for each level. */
const USUAL_SWING = 0.018;

export interface Progress {
  /** As they were last known. */
  name: string;
  /** The earliest first. */
  games: Form[];
  /** Their rate in the earlier half of those games and in the later. */
  trend: { earlier: number; later: number; way: 'better' | 'steady' | 'worse' } | null;
}

function trendOf(games: Form[]): Progress['trend'] {
  if (games.length < GAMES_FOR_A_TREND) return null;
  const half = Math.floor(games.length / 2);
  const [earlier, later] = [rateOf(games.slice(0, half)), rateOf(games.slice(-half))];
  const isSteady = Math.abs(later - earlier) <= USUAL_SWING * Math.sqrt(2 / half);
  return { earlier, later, way: isSteady ? 'steady' : later > earlier ? 'better' : 'worse' };
}

/** Whoever has played most comes first. `games` has the latest first, each with the form of all its people. */
export function progressOf(games: Form[][]): Progress[] {
  const people = new Map<string, Form[]>();
  for (const form of games.toReversed().flat()) {
    const identity = identityOf({ name: form.name, playedBy: 'person' });
    people.set(identity, [...(people.get(identity) ?? []), form]);
  }
  return [...people.values()]
    .map((own) => ({ name: own[own.length - 1].name, games: own, trend: trendOf(own) }))
    .sort((one, other) => other.games.length - one.games.length);
}
