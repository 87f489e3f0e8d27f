import { AVERAGE_ROLL } from '../model/dice';
import { BANK, isInGame, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { trafficOf } from '../odds/long-run';
import { bareRent, hotelStep, wholeGroupRent } from '../rules/property';
import { isLastRound, meansOf, worthOf } from '../rules/wealth';
import { countHeld, inWholeGroup } from './holdings';
import { OPENING_ROUNDS } from './judgement';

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

/** A game is stuck if this many rounds would ruin nobody, even with a standard deviation of bad luck. */
const HORIZON = 60;

/** Whether the bank still has all that somebody lacks of a street group. */
function isGroupOpen({ owners }: Table, group: number[]): boolean {
  return countHeld(owners, group, BANK) > 0 && new Set(group.map((square) => owners[square])).size <= 2;
}

/** The most that a deed could earn without a trade. */
function topRent(table: Table, square: number): number {
  const owner = table.owners[square];
  if (inWholeGroup(table, owner, square)) return wholeGroupRent(table, square, hotelStep(table));
  const held = countHeld(table.owners, layoutOf(table.board).setOf[square], owner);
  return bareRent(table, square, held, AVERAGE_ROLL);
}

/** Whether no end is in sight, by the rules or by the rents, however much is bought and built. Only a trade could change that. */
export function isStuck(table: Table): boolean {
  if (table.round < OPENING_ROUNDS || table.decision.kind === 'over') return false;
  const { deeds, streetGroups } = layoutOf(table.board);
  if (roundsLeft(table) < HORIZON || streetGroups.some((group) => isGroupOpen(table, group))) return false;
  const { visits, wage } = trafficOf(table.board);
  const takings = table.players.map(() => ({ mean: 0, square: 0 }));
  const all = { mean: 0, square: 0 };
  for (const square of deeds) {
    if (table.owners[square] === BANK) continue;
    const rent = topRent(table, square);
    for (const sums of [takings[table.owners[square]], all]) {
      sums.mean += visits[square] * rent;
      sums.square += visits[square] * rent * rent;
    }
  }
  const count = table.players.length - table.departed.length;
  return table.players.every((player, seat) => {
    const drift = wage + count * takings[seat].mean - all.mean;
    const luck = Math.sqrt(HORIZON * (all.square + (count - 2) * takings[seat].square));
    return !isInGame(player) || meansOf(table, seat) + HORIZON * drift > luck;
  });
}
