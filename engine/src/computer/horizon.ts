import type { Table } from '../model/game';
import { trafficOf } from '../odds/traffic';
import { isLastRound } from '../rules/ending';
import { worthOf } from '../rules/wealth';

/** With this many rounds to come, a game is played as if it had no end. */
const FAR_OFF = 12;

/** How many more rounds the rules are likely to allow after this one. */
export function roundsLeft(table: Table): number {
  if (isLastRound(table)) return 0;
  const { roundLimit, targetWorth } = table.rules;
  const allowed = roundLimit ? roundLimit - table.round : Infinity;
  if (!targetWorth) return allowed;
  const best = Math.max(...table.players.map((_, seat) => worthOf(table, seat)));
  const gainEachRound = Math.max(
    1,
    trafficOf(table.board).wage,
    table.round > FAR_OFF ? (best - table.rules.startingCash) / table.round : 0,
  );
  return Math.min(allowed, (targetWorth - best) / gainEachRound);
}

/** How much rents to come count, against worth as it stands: from 1 with no end in sight to 0 in the last round. */
export function futureShare(table: Table): number {
  return Math.min(1, roundsLeft(table) / FAR_OFF);
}
