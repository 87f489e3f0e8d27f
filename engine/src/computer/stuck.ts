import { BANK, isInGame, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { trafficOf } from '../odds/traffic';
import { bareRent, hotelStep, wholeGroupRent } from '../rules/property';
import { meansOf } from '../rules/wealth';
import { AVERAGE_ROLL } from '../model/dice';
import { countHeld, inWholeGroup } from './holdings';
import { roundsLeft } from './horizon';
import { OPENING_ROUNDS } from './judgement';

/** A game is stuck if this many rounds would ruin nobody, even with a standard deviation of bad luck. */
const HORIZON = 60;

/** Whether the bank still has all that somebody lacks of a street group. */
function isGroupOpen({ owners }: Table, group: number[]): boolean {
  let holder = BANK;
  for (const square of group) {
    if (owners[square] === BANK || owners[square] === holder) continue;
    if (holder !== BANK) return false;
    holder = owners[square];
  }
  return countHeld(owners, group, BANK) > 0;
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
