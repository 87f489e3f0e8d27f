// A stand-in for a person who aims at a challenge's goal. It reads the goal's data and knows no challenge by name.
// It sees only the table, and learns a price only by asking for it, within the rival's patience.
import { legalActions, meansOf, refusalOf } from '@property-tycoon/engine';
import { CHALLENGER as ME, MEASURES } from '../../app/shared/season/measures';
import { askPrice, decideBy } from '../../engine/src/computer/decide';
import { HARD } from '../../engine/src/computer/hard/hard';
import {
  completesGroup,
  inWholeGroup,
  leastBuilt,
  loansOn,
  mostBuilt,
  usualRent,
  wholeGroups,
} from '../../engine/src/computer/holdings';
import { createMind } from '../../engine/src/computer/mind';
import { patienceWith } from '../../engine/src/computer/mood';
import { judgementOf } from '../../engine/src/computer/styles';
import { candidateDeals } from '../../engine/src/computer/trading/candidates';
import { offerOf, ownersAfter, received } from '../../engine/src/computer/trading/deal';
import { goingRate } from '../../engine/src/computer/trading/terms';
import { deedAt, streetAt } from '../../engine/src/model/board';
import { rivalsOf } from '../../engine/src/model/game';
import { trafficOf } from '../../engine/src/odds/long-run';
import { nextRollOdds } from '../../engine/src/odds/roll';
import { siteRefusal } from '../../engine/src/rules/estate';
import { deedsOf, hotelStep, rentAtStep, unmortgageCost } from '../../engine/src/rules/property';

/**
 * Ways to go about a goal. `keenness` is what the whole goal is worth to it, in pounds. With a `cushion` it builds
 * with all else that it can raise, and without one as its level does. `thrifty` buys only what the goal or a group needs.
 * `wary` also keeps the dearest rent that its next throw could cost, and `aims` builds for the rivals' next throws.
 * To make a rival overpay, it bids up to `nerve` times the price.
 */
export const PLANS = {
  sound: { level: 'hard', keenness: 600, nerve: 1.3 },
  shrewd: { level: 'expert', keenness: 600, nerve: 1.5 },
  keen: { level: 'hard', keenness: 3000, cushion: 150, nerve: 1.7 },
  thrifty: { level: 'hard', keenness: 1500, cushion: 100, thrifty: true, nerve: 1.4 },
  allIn: { level: 'hard', keenness: 3000, cushion: 0, thrifty: true, nerve: 2 },
  wary: { level: 'hard', keenness: 3000, cushion: 0, thrifty: true, wary: true, nerve: 1.2 },
  aiming: { level: 'hard', keenness: 1500, cushion: 50, thrifty: true, aims: true, nerve: 1.8 },
  hoarding: { level: 'hard', keenness: 3000, cushion: Infinity, thrifty: true, nerve: 1.6 },
};
const QUESTIONS_A_TURN = 2;
const BARGAIN = 0.75;
const HOUSES_FIRST = 3;

/** How much of the goal a table holds, where 1 is all of a measure. To survive, what counts is what can be raised. */
function progress({ kind, needs = {} }, table) {
  const shares = Object.entries(needs).map(([name, target]: [string, number]) => {
    const figure = MEASURES[name].of(table, []);
    if (MEASURES[name].isCeiling) return figure > target ? -10 : 0;
    return name === 'lead' ? 0 : Math.min(1, figure / target);
  });
  return shares.reduce((sum, share) => sum + share, kind === 'last' ? meansOf(table, ME) / 3000 : 0);
}

function after(table, owners, paid) {
  const me = table.players[ME];
  return { ...table, owners, players: table.players.with(ME, { ...me, cash: me.cash - paid }) };
}

/** The next building, or repayment, on each group, the one that repays it best first. */
function jobsAt(table, { needs = {} }) {
  const { visits } = trafficOf(table.board);
  const top = hotelStep(table) - Number('rivalHouses' in needs);
  const jobs = wholeGroups(table, ME).flatMap((group) => {
    const square = leastBuilt(table, group);
    const [step, { houseCost }] = [table.buildings[square], streetAt(table.board, square)];
    const loans = group.filter((street) => table.mortgaged[street]);
    if (step >= top || (loans.length === 0 && siteRefusal(table, square))) return [];
    const aim = 'hotels' in needs ? top : Math.max(HOUSES_FIRST, step + 1);
    const outlay = (aim - step) * houseCost + (loans.length > 0 ? unmortgageCost(table, loans[0]) : 0);
    const gain = visits[square] * (rentAtStep(table, square, aim) - rentAtStep(table, square, step));
    const rate = 'rivalHouses' in needs ? -houseCost : ('hotels' in needs ? 1 : gain) / outlay;
    return loans.length > 0
      ? {
          group,
          rate,
          cost: unmortgageCost(table, loans[0]),
          action: { type: 'unmortgage', square: loans[0] },
        }
      : { group, rate, cost: houseCost, action: { type: 'build', square } };
  });
  return jobs.sort((one, other) => other.rate - one.rate);
}

/** The loan whose repayment brings in most for its cost. */
function bestLoan(table) {
  const { visits } = trafficOf(table.board);
  const open = { ...table, mortgaged: table.mortgaged.map(() => false) };
  const rate = (square) => (visits[square] * usualRent(open, square)) / unmortgageCost(table, square);
  return deedsOf(table, ME)
    .filter((square) => table.mortgaged[square])
    .sort((one, other) => rate(other) - rate(one))[0];
}

function rentAhead(table) {
  const odds = nextRollOdds(table, ME);
  const theirs = rivalsOf(table, ME).flatMap((rival) => deedsOf(table, rival));
  return Math.max(
    0,
    ...theirs.filter((square) => odds[square] > 0).map((square) => usualRent(table, square)),
  );
}

/** The next step towards the buildings that the rivals' next throws will pay most for. If they sell at cost, it moves them. */
function aimHouses(table, cushion) {
  const odds = rivalsOf(table, ME).map((rival) => nextRollOdds(table, rival));
  const groups = wholeGroups(table, ME).filter((group) => group.every((square) => !table.mortgaged[square]));
  const sum = (items, figure) => items.reduce((total, item) => total + figure(item), 0);
  const costOf = (square) => streetAt(table.board, square).houseCost;
  const floorOf = (group) =>
    table.rules.buildingRefund === 100 ? 0 : table.buildings[mostBuilt(table, group)];
  const best = ([group, ...others], budget) => {
    if (!group) return { steps: [], rent: 0 };
    const plans = [];
    for (
      let step = floorOf(group), cost = 0;
      step <= hotelStep(table) && (cost === 0 || cost <= budget);
      step++
    ) {
      const rest = best(others, budget - cost);
      const rent = sum(group, (square) => sum(odds, (one) => one[square]) * rentAtStep(table, square, step));
      plans.push({ steps: [step, ...rest.steps], rent: rent + rest.rent });
      cost += sum(group, costOf);
    }
    return plans.reduce((one, other) => (other.rent > one.rent ? other : one));
  };
  const built = sum(groups, (group) =>
    sum(group, (square) => (table.buildings[square] - floorOf(group)) * costOf(square)),
  );
  const { steps } = best(groups, table.players[ME].cash + built - cushion);
  const over = groups.find((group, index) => table.buildings[mostBuilt(table, group)] > steps[index]);
  if (over) return { type: 'unbuild', square: mostBuilt(table, over) };
  const under = groups.find((group, index) => table.buildings[leastBuilt(table, group)] < steps[index]);
  const action = under && { type: 'build', square: leastBuilt(table, under) };
  return action && !refusalOf(table, action) ? action : undefined;
}

/** `minds` are the rivals', and are touched only to ask a price. */
export function challenger(goal, plan, seed, minds, context) {
  const { needs = {} } = goal;
  const isAboutAuctions = ['auctions', 'savings', 'overpaid', 'deeds'].some((name) => name in needs);
  const mind = createMind(plan.level, ME, seed);
  const base = judgementOf(plan.level);
  const bonus = (table, owners, paid = 0) =>
    plan.keenness * (progress(goal, after(table, owners, paid)) - progress(goal, table));
  /** Its odd deeds, and then the least promising of its groups, if that is bare and not its only one. */
  const pledges = (table) => {
    if (needs.mortgaged === 0) return [];
    const worst = jobsAt(table, goal).slice(1).at(-1)?.group ?? [];
    const isBare = worst.every((square) => table.buildings[square] === 0);
    return [...HARD.pledges(table, ME), ...worst.filter((square) => isBare && !table.mortgaged[square])];
  };
  // Where the bank buys deeds, it sells them for twice the loan.
  const funds = (table) =>
    table.players[ME].cash + loansOn(table, pledges(table)) * (table.rules.sellDeedsToBank ? 2 : 1);
  const afford = (table, cost, action) =>
    table.players[ME].cash >= cost
      ? action
      : { type: table.rules.sellDeedsToBank ? 'sell' : 'mortgage', square: pledges(table)[0] };

  function limitFor(table, square) {
    const { price } = deedAt(table.board, square);
    const to = (seat) => bonus(table, table.owners.with(square, seat), seat === ME ? price : 0);
    const forGoal = to(ME) - Math.min(0, ...rivalsOf(table, ME).map(to));
    const isWanted = !plan.thrifty || completesGroup(table, ME, square) || forGoal > 0;
    if (needs.savings) return price * BARGAIN;
    if (needs.auctions) return plan.keenness / needs.auctions;
    if (needs.deeds) return price;
    if (needs.overpaid) return price * plan.nerve;
    if (needs.earning || (needs.colours && to(ME) === 0)) return 0;
    return isWanted
      ? base.bidLimit(table, ME, square) + Math.max(0, forGoal)
      : price * (table.rules.sellDeedsToBank ? 0.9 : 0.5);
  }

  const judgement = {
    ...base,
    reading: plan.thrifty || isAboutAuctions ? undefined : base.reading,
    bidLimit: (table, _, square) => limitFor(table, square),
    bid: (_table, _seat, least) => least,
    buys: (table, _, square) =>
      !isAboutAuctions &&
      limitFor(table, square) >= deedAt(table.board, square).price &&
      (plan.cushion !== undefined || base.buys(table, ME, square, mind.random)),
    propose: () => undefined,
    raise(table, _, amount) {
      const sale = legalActions(table).find(({ type }) => type === 'unbuild');
      if (sale && table.rules.buildingRefund === 100) return sale;
      const sellsDeed = table.rules.sellDeedsToBank && pledges(table).length > 0;
      return sellsDeed ? afford(table, amount) : base.raise(table, ME, amount);
    },
    improve(table) {
      if (needs.colours || plan.aims) return undefined;
      if (needs.earning) {
        const square = bestLoan(table);
        const isAffordable = square !== undefined && !refusalOf(table, { type: 'unmortgage', square });
        return isAffordable ? { type: 'unmortgage', square } : undefined;
      }
      if (plan.cushion === undefined) {
        const work = base.improve(table, ME, mind.random);
        const freesHouses = work?.type === 'build' && table.buildings[work.square] + 1 === hotelStep(table);
        return freesHouses && 'rivalHouses' in needs ? undefined : work;
      }
      const cushion = plan.cushion + (plan.wary ? rentAhead(table) : 0);
      const [work] = jobsAt(table, goal);
      if (work)
        return funds(table) - work.cost >= cushion ? afford(table, work.cost, work.action) : undefined;
      const loan = legalActions(table).find(({ type }) => type === 'unmortgage');
      return table.players[ME].cash > 3 * cushion ? loan : undefined;
    },
  };

  function gainOf(table, weigh, deal, cash) {
    const forGoal = bonus(table, ownersAfter(table, deal), cash);
    // A collector of colours has no use for a group, and sells only what it has twice.
    if (needs.colours) return forGoal < 0 ? forGoal : 2 * forGoal - cash;
    return weigh(deal).own(cash) + forGoal;
  }

  function deals(table) {
    const singles = (seat) => deedsOf(table, seat).filter((square) => !inWholeGroup(table, seat, square));
    return rivalsOf(table, ME).flatMap((partner) => [
      ...candidateDeals(table, ME, partner, true),
      ...singles(partner).map((square) => ({ seat: ME, partner, give: [], get: [square] })),
      ...singles(ME).map((square) => ({ seat: ME, partner, give: [square], get: [] })),
    ]);
  }

  const askedIn = new Map();
  let [questions, round] = [0, 0];
  function haggle(table) {
    if (round !== table.round) [questions, round] = [0, table.round];
    if (!table.rules.trading || questions >= QUESTIONS_A_TURN) return null;
    const weigh = base.weigher(table);
    const key = ({ partner, give, get }) => `${partner} ${give} ${get}`;
    const hopeful = deals(table)
      .filter((deal) => (askedIn.get(key(deal)) ?? -Infinity) < round - 3)
      .filter(
        (deal) => patienceWith(minds[deal.partner], table, ME) > 0 && !refusalOf(table, offerOf(deal, 0)),
      )
      .map((deal) => ({ deal, hope: gainOf(table, weigh, deal, goingRate(table, deal)) }))
      .filter(({ hope }) => hope > 0)
      .sort((one, other) => other.hope - one.hope);
    for (const { deal } of hopeful.slice(0, QUESTIONS_A_TURN - questions)) {
      questions++;
      askedIn.set(key(deal), round);
      const quote = askPrice(table, { ...offerOf(deal, 0), from: ME }, minds[deal.partner], context);
      const cash = quote.offer.give.cash - quote.offer.get.cash;
      if (quote.isPriced && gainOf(table, weigh, deal, cash) > 0) return offerOf(deal, cash);
      // A rival names no price beyond the cash in hand, so what the goal needs is asked for again after borrowing.
      const isNeeded =
        bonus(table, ownersAfter(table, deal)) > 0 && quote.remark.code === 'refuseBeyondMeans';
      if (isNeeded && pledges(table).some((square) => !deal.give.includes(square))) {
        askedIn.delete(key(deal));
        return { type: 'mortgage', square: pledges(table).find((square) => !deal.give.includes(square)) };
      }
    }
    return null;
  }

  return (table) => {
    const { decision } = table;
    if (decision.kind === 'trade') {
      const { deal, cash } = received(decision.offer);
      const isGood =
        gainOf(table, base.weigher(table), deal, cash) > 0 && !refusalOf(table, { type: 'accept' });
      return { type: isGood ? 'accept' : 'reject' };
    }
    if (meansOf(table, ME) >= needs.cash && goal.kind === 'reach') return base.raise(table, ME, needs.cash);
    const chosen =
      decision.kind === 'end' && (haggle(table) ?? (plan.aims && aimHouses(table, plan.cushion)));
    return chosen || decideBy(judgement, table, mind, context).action;
  };
}
