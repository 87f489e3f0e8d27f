// The reasons against a way of buying, bidding or building. Each is said of the worse answer.

import { calculateRent, type Table } from '@property-tycoon/engine';
import { AVERAGE_ROLL, deedAt, deedsOf, layoutOf, rivalsOf, streetAt } from '@property-tycoon/engine/rules';
import { t } from '../../language';
import { isolated, partyName } from '../../words/phrases';
import { deedName, HOPE, LAPS, TELLING, type Fork, type Found, type Reason } from './fork';
import {
  bestIncome,
  betterGroup,
  fundsOf,
  incomeOf,
  newGroup,
  newHope,
  topRent,
  type Prospect,
} from './prospects';

/** The chance, roughly, of meeting the worst rent before there is money to pay it. */
const PERIL = 0.4;

/** A rival wins the auction, and with it a group or the hope of one, or keeps one from the player. */
function ofLettingGo({ seat, good, bad, badSale, goodSale, sum }: Fork): Found[] {
  if (!badSale || badSale.from === seat) return [];
  const rival = badSale.from;
  const [won, hope, mine] = [
    betterGroup(bad, good, rival),
    newHope(bad, good, rival),
    newGroup(good, bad, seat),
  ];
  const about = ({ group, rent }: Prospect): Record<string, string> => ({
    name: partyName(bad, rival),
    sum: sum(badSale.amount),
    group: isolated(group),
    rent: sum(rent),
  });
  const block = (sentence: string): Found =>
    won && {
      lesson: 'block',
      group: won.group,
      weight: LAPS * (won.income - bestIncome(good, rival)),
      sentence,
    };
  return [
    won &&
      won.was === undefined &&
      block(
        t(
          '{name} would win the auction at {sum}, and could then build {group} up to {rent} a visit.',
          about(won),
        ),
      ),
    won?.was !== undefined &&
      goodSale?.from === rival &&
      block(
        t(
          '{name} would pay only {sum} and could build {group} up to {rent} a visit, but pushed to {against} could reach only {was}.',
          { ...about(won), against: sum(goodSale.amount), was: sum(won.was) },
        ),
      ),
    hope && {
      lesson: 'hope',
      group: hope.group,
      weight: HOPE * LAPS * (hope.income - bestIncome(bad, rival)),
      sentence: t(
        '{name} would win the auction at {sum}, and then need only {deed}, still for sale, to build {group} up to {rent} a visit.',
        { ...about(hope), deed: deedName(bad, hope.lacking) },
      ),
    },
    mine?.isBuilt && {
      lesson: 'race',
      group: mine.group,
      weight: LAPS * (mine.income - bestIncome(bad, seat)),
      sentence: t(
        '{name} would win the auction at {sum}, and deny you {group}, which you could build up to {rent} a visit.',
        about(mine),
      ),
    },
  ];
}

/** The deed is sold either way, and the price or the payer is worse. */
function ofPrice({ seat, before, goodSale, badSale, sum }: Fork): Found {
  if (!goodSale || !badSale) return undefined;
  const { price } = deedAt(before.board, badSale.square);
  const name = partyName(before, goodSale.from);
  const values = { name, sum: sum(badSale.amount), against: sum(goodSale.amount), price: sum(price) };
  const reason = (weight: number, sentence: string): Reason => ({ lesson: 'price', weight, sentence });
  const dearer = badSale.amount - goodSale.amount;
  if (badSale.from !== seat)
    return (
      goodSale.from === badSale.from &&
      reason(
        -dearer,
        t('{name} would get it for {sum}, when you can push the price up to {against}.', values),
      )
    );
  if (goodSale.from !== seat)
    return reason(
      badSale.amount - price,
      t(
        'You would pay {sum} for a deed priced at {price}, when you can leave {name} to pay {against}.',
        values,
      ),
    );
  return reason(
    dearer,
    goodSale.reason === 'purchase'
      ? t('At auction it would cost you {sum}, when you can have it now for {against}.', values)
      : t('You would pay {sum}, when an auction would cost you only {against}.', values),
  );
}

/** The group that has been built on, what that cost, and what it adds to the rent of a lap. */
function workAt(
  table: Table,
  { seat, before }: Fork,
): { streets: number[]; group: string; cost: number; gain: number } | undefined {
  const added = (street: number): number => table.buildings[street] - before.buildings[street];
  const streets = layoutOf(table.board).streetGroups.find((group) =>
    group.some((at) => table.owners[at] === seat && added(at) > 0),
  );
  if (!streets) return undefined;
  const { group, houseCost } = streetAt(table.board, streets[0]);
  const cost = streets.reduce((all, street) => all + houseCost * added(street), 0);
  const buildings = table.buildings.map((built, at) => (streets.includes(at) ? before.buildings[at] : built));
  return { streets, group, cost, gain: incomeOf(table, seat) - incomeOf({ ...table, buildings }, seat) };
}

/** The better answer builds more, or builds where it pays better. */
function ofBuilding(fork: Fork): Found {
  const { good, bad, sum } = fork;
  const [best, worse] = [workAt(good, fork), workAt(bad, fork)];
  if (!best) return undefined;
  const group = isolated(best.group);
  const reason = (gain: number, sentence: string): Reason => ({
    lesson: 'build',
    group: best.group,
    weight: 2 * LAPS * gain,
    sentence,
  });
  if (!worse || worse.group === best.group)
    return reason(
      best.gain - (worse?.gain ?? 0),
      t('That would leave {group} at {was} a visit, when you can afford to take it to {rent}.', {
        group,
        was: sum(topRent(bad, best.streets)),
        rent: sum(topRent(good, best.streets)),
      }),
    );
  return (
    best.gain > worse.gain &&
    reason(
      best.gain - (worse.gain * best.cost) / Math.max(1, worse.cost),
      t(
        '{sum} spent on {second} would add about {less} to what a rival pays you each lap, while {against} on {group} would add {gain}.',
        {
          group,
          second: isolated(worse.group),
          sum: sum(worse.cost),
          against: sum(best.cost),
          less: sum(worse.gain),
          gain: sum(best.gain),
        },
      ),
    )
  );
}

/** The worse answer spends what the better keeps for a group that the player has. */
function ofDiverting(fork: Fork): Found {
  const { seat, good, bad, badSale, goodSale, sum } = fork;
  const best = betterGroup(good, bad, seat);
  if (best?.was === undefined || workAt(good, fork) || goodSale?.from === seat) return undefined;
  const work = workAt(bad, fork);
  const bought = badSale?.from === seat ? badSale : undefined;
  const values = {
    group: isolated(best.group),
    rent: sum(best.rent),
    was: sum(best.was),
    any: best.was > topRent(bad, best.streets) ? 'some' : 'none',
  };
  const spent = bought
    ? { sum: sum(bought.amount), what: deedName(bad, bought.square) }
    : work && { sum: sum(work.cost), what: isolated(work.group) };
  const sentence = spent
    ? t(
        '{sum} spent on {what} would {any, select, none {leave {group} stuck at {was} a visit} other {leave enough to build {group} only up to {was} a visit}}, when the money could take it to {rent}.',
        { ...values, ...spent },
      )
    : t(
        'That would {any, select, none {leave {group} stuck at {was} a visit} other {leave enough to build {group} only up to {was} a visit}}, when you could have taken it to {rent}.',
        values,
      );
  return {
    lesson: 'focus',
    group: best.group,
    weight: LAPS * (best.income - bestIncome(bad, seat)),
    sentence,
  };
}

/** The worse answer leaves too little for the worst rent. */
function ofReserve({ seat, good, bad, sum }: Fork): Found {
  const rentOf = (deed: number): number => calculateRent(bad, deed, AVERAGE_ROLL);
  const square = rivalsOf(bad, seat)
    .flatMap((rival) => deedsOf(bad, rival))
    .sort((one, other) => rentOf(other) - rentOf(one))
    .at(0);
  const [kept, left] = [fundsOf(good, seat), fundsOf(bad, seat)];
  return (
    square !== undefined &&
    kept > TELLING * left && {
      lesson: 'reserve',
      weight: PERIL * (Math.min(rentOf(square), 2 * kept) - left),
      sentence: t(
        'Even with mortgages you would have only {sum} rather than {against}, and {name} charges {rent} on {deed}.',
        {
          sum: sum(left),
          against: sum(kept),
          name: partyName(bad, bad.owners[square]),
          rent: sum(rentOf(square)),
          deed: deedName(bad, square),
        },
      ),
    }
  );
}

export function ofSpending(fork: Fork): Found[] {
  return [...ofLettingGo(fork), ofPrice(fork), ofBuilding(fork), ofDiverting(fork), ofReserve(fork)];
}
