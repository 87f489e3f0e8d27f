import type { EstateAction } from '../model/action';
import { deedAt, streetAt } from '../model/board';
import { copyTable, rivalsOf, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { trafficOf } from '../odds/long-run';
import { estateRefusal, manageEstate } from '../rules/estate';
import { mortgageValue, unmortgageCost } from '../rules/property';
import { meansOf } from '../rules/wealth';
import { countHeld, inWholeGroup, mostBuilt, usualRent } from './holdings';
import { roundsLeft } from './horizon';

/** How long rent is reckoned to be lost for. */
const ROUNDS_TO_RECOVER = 8;
/** Shares of a deed's price: for losing it for good, and for holding up building on its group. */
const COST_OF_SELLING = 0.4;
const COST_OF_BLOCKING = 0.1;

/** One way of raising money, as a list that runs back from its last action. */
interface Plan {
  raised: number;
  cost: number;
  actions: EstateAction[];
  before?: Plan;
}

const NOTHING: Plan = { raised: 0, cost: 0, actions: [] };

/** What an action costs for good, apart from rent. */
function feeFor(table: Table, seat: number, { type, square }: EstateAction): number {
  const { price } = deedAt(table.board, square);
  const blocking = inWholeGroup(table, seat, square) ? price * COST_OF_BLOCKING : 0;
  if (type === 'sell') return price * COST_OF_SELLING + blocking * 10;
  if (type === 'mortgage') return unmortgageCost(table, square) - mortgageValue(table, square) + blocking;
  return streetAt(table.board, square).houseCost * (1 - table.rules.buildingRefund / 100);
}

/** Ever deeper cuts into some deeds of one set: the buildings, and then each deed in the `last` way. */
function cutsInto(
  scratch: Table,
  seat: number,
  deeds: number[],
  need: number,
  last: 'mortgage' | 'sell',
): Plan[] {
  const { visits } = trafficOf(scratch.board);
  const turnsLost = Math.min(ROUNDS_TO_RECOVER, roundsLeft(scratch)) * rivalsOf(scratch, seat).length;
  const income = (): number => {
    let sum = 0;
    for (const square of deeds) sum += visits[square] * usualRent(scratch, square);
    return sum;
  };
  const player = scratch.players[seat];
  const cashBefore = player.cash;
  const incomeBefore = income();
  const cuts = [NOTHING];
  let fees = 0;
  const cut = (action: EstateAction): boolean => {
    if (player.cash - cashBefore >= need || estateRefusal(scratch, seat, action)) return false;
    fees += feeFor(scratch, seat, action);
    manageEstate({ table: scratch }, seat, action);
    cuts.push({
      raised: player.cash - cashBefore,
      cost: fees + (incomeBefore - income()) * turnsLost,
      actions: [...cuts[cuts.length - 1].actions, action],
    });
    return true;
  };
  while (cut({ type: 'unbuild', square: mostBuilt(scratch, deeds) }));
  for (const square of deeds) cut({ type: last, square });
  return cuts.slice(1);
}

/** Puts a plan in its place among plans that each raise more and cost more than the last, unless one does better. */
function admit(frontier: Plan[], plan: Plan): void {
  let place = 0;
  for (; place < frontier.length && frontier[place].cost <= plan.cost; place++)
    if (frontier[place].raised >= plan.raised) return;
  let beaten = 0;
  while (place + beaten < frontier.length && frontier[place + beaten].raised <= plan.raised) beaten++;
  frontier.splice(place, beaten, plan);
}

/** Every pairing of a plan with a cut, less those that raise no more than a cheaper one does. */
function combine(plans: Plan[], cuts: Plan[], need: number): Plan[] {
  const frontier = [...plans];
  const last = plans[plans.length - 1];
  const costToBeat = last.raised >= need ? last.cost : Infinity;
  for (const before of plans) {
    if (before.raised >= need) continue;
    for (const { raised, cost, actions } of cuts) {
      if (before.cost + cost >= costToBeat) continue;
      admit(frontier, {
        raised: Math.min(need, before.raised + raised),
        cost: before.cost + cost,
        actions,
        before,
      });
    }
  }
  return frontier;
}

/** A knapsack problem: it picks at most one cut into each built group, and into each other deed. */
function cheapestActions(table: Table, seat: number, need: number): EstateAction[] {
  // A deed is mortgaged or sold, never both: the two halves of an odd price would lose a pound.
  const ways = (table.rules.sellDeedsToBank ? (['mortgage', 'sell'] as const) : (['mortgage'] as const)).map(
    (last) => {
      const scratch = copyTable(table);
      // Rent is reckoned as it will be once the owner is free.
      scratch.players[seat].status = 'playing';
      return { last, scratch };
    },
  );
  let plans = [NOTHING];
  for (const set of layoutOf(table.board).sets) {
    if (countHeld(table.owners, set, seat) === 0) continue;
    const held = set.filter((square) => table.owners[square] === seat);
    const built = held.some((square) => table.buildings[square] > 0);
    for (const deeds of built ? [held] : held.map((square) => [square])) {
      if (!built && table.mortgaged[deeds[0]] && !table.rules.sellDeedsToBank) continue;
      const cuts: Plan[] = [];
      for (const { last, scratch } of ways) cuts.push(...cutsInto(scratch, seat, deeds, need, last));
      if (cuts.length > 0) plans = combine(plans, cuts, need);
    }
  }
  const actions: EstateAction[] = [];
  for (let plan = plans.at(-1); plan; plan = plan.before) actions.unshift(...plan.actions);
  return actions;
}

/** The first action of `planToRaise`, for an amount within the seat's means. */
export function stepToRaise(table: Table, seat: number, amount: number): EstateAction {
  const { deeds, setOf } = layoutOf(table.board);
  const left = deeds.filter((square) => table.owners[square] === seat && !table.mortgaged[square]);
  // With one group left there is nothing to weigh: its buildings must go first.
  if (!table.rules.sellDeedsToBank && left.every((square) => setOf[square] === setOf[left[0]])) {
    const square = mostBuilt(table, left);
    if (table.buildings[square] > 0) return { type: 'unbuild', square };
  }
  const [first] = cheapestActions(table, seat, amount - table.players[seat].cash);
  return estateRefusal(table, seat, first) ? planToRaise(table, seat, amount)[0] : first;
}

/**
 * The actions that bring a seat's cash up to `amount` for the least in interest, lost refunds and lost rent.
 * None if it has that much already, or cannot raise it.
 */
export function planToRaise(table: Table, seat: number, amount: number): EstateAction[] {
  if (table.players[seat].cash >= amount || meansOf(table, seat) < amount) return [];
  const after = copyTable(table);
  const plan: EstateAction[] = [];
  const shortfall = (): number => amount - after.players[seat].cash;
  // In a housing shortage one group's sale changes what another's yields, so the plan is rehearsed and mended.
  while (shortfall() > 0) {
    const planned = plan.length;
    for (const action of cheapestActions(after, seat, shortfall())) {
      if (shortfall() <= 0 || estateRefusal(after, seat, action)) break;
      manageEstate({ table: after }, seat, action);
      plan.push(action);
    }
    if (plan.length === planned) return [];
  }
  return plan;
}

/** A copy of the table on which `planToRaise` has been carried out. */
export function tableOnceRaised(table: Table, seat: number, amount: number): Table {
  const after = copyTable(table);
  for (const action of planToRaise(table, seat, amount)) manageEstate({ table: after }, seat, action);
  return after;
}
