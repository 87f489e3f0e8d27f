// Between two players a deal is nearly zero-sum, so if both want a profit from it the game can go on for ever.

import { isInGame, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { trafficOf } from '../../odds/traffic';
import { meansOf } from '../../rules/wealth';
import { inWholeGroup, usualRent } from '../holdings';
import { groupGained, reversed, stakes, type Deal } from './deal';

/** No game is taken to be stuck before this round. */
const FIRST_ROUND = 30;
/** It is stuck if the average rents would ruin nobody within this many rounds. */
const HORIZON = 60;
/** The loss that a proposer will bear grows by the deeds' prices in this many rounds. */
const ROUNDS_TO_YIELD = 20;
/** A deal that completes a group for one side only is a last resort, this many rounds later. */
const LAST_RESORT = 40;

function isDeadlocked(table: Table): boolean {
  if (table.round < FIRST_ROUND) return false;
  const { visits, wage } = trafficOf(table.board);
  const incomes = table.players.map(() => 0);
  // Rents are reckoned as they will be once everyone is out of jail.
  const atLarge = { ...table, rules: { ...table.rules, activeInJail: true } };
  for (const square of layoutOf(table.board).deeds) {
    if (table.owners[square] >= 0)
      incomes[table.owners[square]] += visits[square] * usualRent(atLarge, square);
  }
  const total = incomes.reduce((sum, income) => sum + income);
  const count = table.players.length - table.departed.length;
  return table.players.every(
    (player, seat) =>
      !isInGame(player) || meansOf(table, seat) + HORIZON * (wage + count * incomes[seat] - total) > 0,
  );
}

/** For how many rounds a deal has been a way out of a deadlock: negative if it is none. It must make a group and break none. */
function roundsOverdue(table: Table, deal: Deal): number {
  const gainers = [deal, reversed(deal)].filter((side) => groupGained(table, side) !== undefined).length;
  const breaks = [...deal.give, ...deal.get].some((square) =>
    inWholeGroup(table, table.owners[square], square),
  );
  return gainers === 0 || breaks ? -1 : table.round - FIRST_ROUND - (gainers === 1 ? LAST_RESORT : 0);
}

/**
 * What it is worth to `seat` that a deal gets a stuck game moving. It does without its usual `profit`, and in a deal
 * of its own choosing it bears a loss as well. So nobody can talk it into one.
 */
export function reliefFrom(
  table: Table,
  seat: number,
  profit: (deal: Deal) => number,
): (deal: Deal) => number {
  if (!isDeadlocked(table)) return () => 0;
  const isProposing = table.decision.kind === 'end' && table.decision.seat === seat;
  return (deal) => {
    const overdue = roundsOverdue(table, deal);
    if (overdue < 0) return 0;
    return profit(deal) + (isProposing ? (stakes(table, deal) * overdue) / ROUNDS_TO_YIELD : -1);
  };
}
