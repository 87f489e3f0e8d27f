import { EVALUATOR_ERROR } from '@property-tycoon/engine/internal';
import type { Form } from '../../../app/shared/contract/review';
import { identityOf } from './records';

/** With fewer, a change is more likely the games than the player. */
export const GAMES_FOR_A_TREND = 4;

export interface Progress {
  /** As they were last known. */
  name: string;
  /** The earliest first. */
  games: Form[];
  /** Their average play in the earlier half of those games and in the later. */
  trend: { earlier: number; later: number; way: 'better' | 'steady' | 'worse' } | null;
}

function averagePlay(games: Form[]): number {
  return games.reduce((sum, { play }) => sum + play, 0) / games.length;
}

function trendOf(games: Form[]): Progress['trend'] {
  if (games.length < GAMES_FOR_A_TREND) return null;
  const half = Math.floor(games.length / 2);
  const [earlier, later] = [averagePlay(games.slice(0, half)), averagePlay(games.slice(-half))];
  const isSteady = Math.abs(later - earlier) <= EVALUATOR_ERROR;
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
