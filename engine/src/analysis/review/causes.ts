// The fact that best explains a verdict, found by comparing the table that came of it with the one that might have.

import { worstRent } from '../../computer/holdings';
import { priceOf } from '../../model/board';
import type { GameEvent } from '../../model/event';
import { BANK, isInGame, rivalsOf, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { deedsOf, hasMonopoly, heldInSet, wholeGroupRent } from '../../rules/property';
import { worthOf } from '../../rules/wealth';

/** Each code uses only some of the values. The game has the words. */
export interface Cause {
  code:
    | 'retired'
    | 'ruined'
    | 'rescued'
    | 'bidUp'
    | 'armed'
    | 'groupMissed'
    | 'groupGained'
    | 'blocked'
    | 'letGo'
    | 'pricedOut'
    | 'deedMissed'
    | 'overpaid'
    | 'undersold'
    | 'bargain'
    | 'cheaperAtAuction'
    | 'unbuilt'
    | 'cannotBuild'
    | 'drained'
    | 'built'
    | 'mortgaged'
    | 'stayedIn'
    | 'earnedNothing'
    | 'cameOut'
    | 'shortOfCash'
    | 'spent'
    | 'thenOutbid'
    | 'thenInDebt'
    | 'poorer'
    | 'wellSold'
    | 'keptCash'
    | 'placed';
  square?: number;
  /** Another player. */
  seat?: number;
  /** What somebody was left with. */
  cash?: number;
  /** A sum, and the one that it is held against. */
  amount?: number;
  against?: number;
}

/** A price is a bargain at this share of the list price, and steep at this. */
export const BARGAIN = 0.8;
const STEEP = 1.25;
/** A group is spoken of by its rent at this step, where building pays best. */
const TELLING_STEP = 3;

/** A decision, and the two ways that it could go. */
export interface Fork {
  seat: number;
  /** Where it was made, what came of it, and the table just afterwards. */
  before: Table;
  events: GameEvent[];
  after: Table;
  /** Both settled: that table, and the one that the other answer would have left. */
  got: Table;
  would: Table;
}

type Fact = Omit<Cause, 'code'>;
type Bargain = Fact & Record<'seat' | 'amount' | 'against', number>;

const cashOf = ({ players }: Table, seat: number): number => players[seat].cash;

/** The dearest group that is whole at one table and not at the other, of those whose owner `counts`. */
function groupOnlyIn(table: Table, other: Table, counts: (owner: number) => boolean): Fact | undefined {
  const square = layoutOf(table.board)
    .streetGroups.map((group) => group[group.length - 1])
    .findLast(
      (street) =>
        hasMonopoly(table, street) &&
        counts(table.owners[street]) &&
        !(hasMonopoly(other, street) && other.owners[street] === table.owners[street]),
    );
  if (square === undefined) return undefined;
  const step = Math.min(TELLING_STEP, table.rules.housesBeforeHotel);
  return { square, seat: table.owners[square], amount: wholeGroupRent(table, square, step) };
}

/** The street of `seat`'s whose rent is furthest above what it is at the other table. */
function rentOnlyIn(table: Table, other: Table, seat: number): Fact | undefined {
  const rentAt = (at: Table, square: number): number => wholeGroupRent(at, square, at.buildings[square]);
  const rise = (square: number): number => rentAt(table, square) - rentAt(other, square);
  const square = deedsOf(table, seat)
    .filter((street) => table.buildings[street] > other.buildings[street] && other.owners[street] === seat)
    .sort((one, another) => rise(another) - rise(one))
    .at(0);
  return square === undefined
    ? undefined
    : { square, amount: rentAt(table, square), against: rentAt(other, square) };
}

/** The sale or the deal, if there was one: the buyer, what they gave and what they got, with deeds at list price. */
function bargainIn({ seat, before, events }: Fork): Bargain | undefined {
  for (const event of events) {
    if (event.type === 'paid' && (event.reason === 'purchase' || event.reason === 'auction')) {
      const { from, square, amount } = event;
      return { seat: from, square, amount, against: priceOf(before.board, [square]) };
    }
    if (event.type !== 'traded') continue;
    const { from, give, get } = event.offer;
    const [given, got] = from === seat ? [give, get] : [get, give];
    const [amount, against] = [given, got].map(({ cash, deeds }) => cash + priceOf(before.board, deeds));
    return { seat, amount, against };
  }
  return undefined;
}

function ofJail({ seat, before, after, events }: Fork): Cause {
  const paidToLeave = events.some(
    (event) => event.type === 'freed' && event.by !== 'double' && event.by !== 'time',
  );
  if (paidToLeave && !events.some(({ type }) => type === 'rolled'))
    return { code: 'cameOut', cash: cashOf(after, seat), amount: worstRent(before, seat) };
  const forSale = layoutOf(before.board).deeds.filter((square) => before.owners[square] === BANK).length;
  return before.rules.activeInJail || deedsOf(before, seat).length === 0
    ? { code: 'stayedIn', amount: forSale }
    : { code: 'earnedNothing' };
}

function ofDeeds(fork: Fork): Cause | undefined {
  const { seat, before, after, got, would } = fork;
  const bargain = bargainIn(fork);
  const cash = cashOf(after, seat);
  if (bargain && bargain.seat !== seat && bargain.amount <= BARGAIN * bargain.against)
    return { code: cash <= bargain.amount ? 'pricedOut' : 'letGo', cash, ...bargain };
  const armed = groupOnlyIn(got, would, (owner) => owner !== seat);
  if (armed) return { code: 'armed', ...armed };
  const missed = groupOnlyIn(would, got, (owner) => owner === seat);
  if (missed) return { code: 'groupMissed', ...missed };
  if (bargain?.seat === seat && bargain.amount >= STEEP * bargain.against)
    return { code: bargain.square === undefined ? 'undersold' : 'overpaid', cash, ...bargain };
  if (
    before.decision.kind === 'buy' &&
    bargain?.seat === seat &&
    would.owners[before.decision.square] === seat
  ) {
    const richest = Math.max(...rivalsOf(before, seat).map((rival) => cashOf(before, rival)));
    return { code: 'cheaperAtAuction', ...bargain, cash: richest };
  }
  const [square] = deedsOf(would, seat)
    .filter((deed) => got.owners[deed] !== seat)
    .sort((one, other) => heldInSet(would, other) - heldInSet(would, one));
  if (square === undefined) return undefined;
  const against = layoutOf(got.board).setOf[square].length;
  return { code: 'deedMissed', square, amount: heldInSet(would, square), against };
}

function ofEstate(fork: Fork): Cause {
  const { seat, before, after, got, would } = fork;
  const cash = cashOf(after, seat);
  const hasBought = bargainIn(fork)?.seat === seat && cash < cashOf(before, seat);
  const hasSpent = hasBought || (cash < cashOf(before, seat) && cashOf(got, seat) < cashOf(would, seat));
  const unbuilt = rentOnlyIn(would, got, seat);
  if (unbuilt && !(hasSpent && rentOnlyIn(got, would, seat)))
    return { code: hasSpent ? 'cannotBuild' : 'unbuilt', cash, ...unbuilt };
  if (hasSpent) {
    const amount = worstRent(after, seat);
    return amount > cash
      ? { code: 'shortOfCash', cash, amount }
      : { code: 'spent', cash, against: cashOf(before, seat) };
  }
  const square = deedsOf(got, seat).findLast((deed) => got.mortgaged[deed] && !would.mortgaged[deed]);
  if (square !== undefined) return { code: 'mortgaged', square };
  const [amount, against] = [worthOf(got, seat), worthOf(would, seat)];
  return amount < against ? { code: 'poorer', amount, against } : { code: 'placed', cash };
}

/** Why the answer that was given did worse than the other. */
export function causeOfLoss(fork: Fork): Cause {
  const { seat, before, after, events } = fork;
  if (after.players[seat].status === 'retired') return { code: 'retired', amount: worthOf(before, seat) };
  const isAnswered = events.some(({ type }) => type === 'freed' || type === 'stayedInJail');
  if (before.decision.kind === 'jail' && isAnswered) return ofJail(fork);
  if (!isInGame(after.players[seat]) && isInGame(fork.would.players[seat])) return { code: 'ruined' };
  return ofDeeds(fork) ?? ofEstate(fork);
}

/** Why it did better. */
export function causeOfGain(fork: Fork): Cause {
  const { seat, after, got, would } = fork;
  if (isInGame(got.players[seat]) && !isInGame(would.players[seat])) return { code: 'rescued' };
  const gained = groupOnlyIn(got, would, (owner) => owner === seat);
  if (gained) return { code: 'groupGained', ...gained };
  const blocked = groupOnlyIn(would, got, (owner) => owner !== seat);
  if (blocked) return { code: 'blocked', ...blocked };
  for (const rival of rivalsOf(got, seat)) {
    const unbuilt = rentOnlyIn(would, got, rival);
    if (unbuilt) return { code: 'drained', seat: rival, ...unbuilt };
  }
  const bargain = bargainIn(fork);
  if (bargain?.seat === seat && bargain.amount < bargain.against)
    return { code: bargain.square === undefined ? 'wellSold' : 'bargain', ...bargain };
  if (bargain && bargain.seat !== seat && bargain.amount > bargain.against)
    return { code: 'bidUp', ...bargain };
  const built = rentOnlyIn(got, would, seat);
  if (built) return { code: 'built', ...built };
  return { code: cashOf(got, seat) > cashOf(would, seat) ? 'keptCash' : 'placed', cash: cashOf(after, seat) };
}
