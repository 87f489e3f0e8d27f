// What is said of a puzzle's answers, all of it drawn from the position.

import { BANK, hasMonopoly, type Action, type GameEvent, type Table } from '@property-tycoon/engine';
import { causeOfAnswer, outcomeOf, type Cause } from '@property-tycoon/engine/analysis';
import { nextRollOdds } from '@property-tycoon/engine/computer';
import {
  deedAt,
  deedsOf,
  layoutOf,
  mortgageValue,
  rivalsOf,
  streetAt,
  unmortgageCost,
  wholeGroupRent,
} from '@property-tycoon/engine/rules';
import { t } from '../language';
import type { Puzzle } from '../puzzles/puzzle';
import { describeCause } from './causes';
import { describePlan } from './decisions';
import { eitherOf, isolated, money, partyName, percent } from './phrases';

/** These only repeat how an auction ends. */
const OF_A_SALE: Cause['code'][] = ['letGo', 'pricedOut', 'overpaid', 'bargain', 'bidUp'];
/** A smaller chance of a rival's landing is no reason to build. */
const WORTH_A_WORD = 0.15;

export function isDeal(answer: Action[]): boolean {
  return answer[answer.length - 1].type === 'offer';
}

/** As an instruction. Houses on one group go by its colour, which is quicker to find than its streets. */
export function describeAnswer(table: Table, answer: Action[]): string {
  const sites = answer.flatMap((action) => (action.type === 'build' ? action.square : []));
  const [first] = sites.map((square) => streetAt(table.board, square));
  const others = answer.filter(({ type }) => type !== 'build' && type !== 'end');
  const isHouse = (square: number): boolean =>
    table.buildings[square] + sites.filter((site) => site === square).length <= table.rules.housesBeforeHotel;
  const isPlain = sites.every(
    (square) => streetAt(table.board, square).group === first.group && isHouse(square),
  );
  if (!first || !isPlain || others.some(({ type }) => type !== 'mortgage'))
    return describePlan(table, answer);
  const building = t('Put {count, plural, one {a house} other {# houses}} on the {group} group, for {sum}.', {
    count: sites.length,
    group: isolated(first.group),
    sum: money(
      table.board,
      sites.reduce((sum, square) => sum + streetAt(table.board, square).houseCost, 0),
    ),
  });
  return others.length > 0 ? `${describePlan(table, others)} ${building}` : building;
}

/** For its button. The terms of a deal are shown beside it. */
export function nameOfAnswer({ table, answers }: Puzzle, index: number): string {
  const [answer, deals] = [answers[index], answers.filter(isDeal)];
  if (isDeal(answer)) {
    const loans = answer.length > 1 ? `${describePlan(table, answer.slice(0, -1))} ` : '';
    if (table.decision.kind === 'trade') return loans + t('Counter-offer', {}, 'button');
    return loans + (deals.length > 1 ? t('Deal {letter}', { letter: 'ABC'[index] }) : t('Make the deal'));
  }
  if (answer.length > 1) return describeAnswer(table, answer);
  if (answer[0].type === 'accept') return t('Accept');
  if (answer[0].type === 'reject') return t('Reject');
  return deals.length > 0 && (answer[0].type === 'end' || table.decision.kind === 'roll')
    ? t('No deal', {}, 'an answer to a puzzle')
    : describePlan(table, answer);
}

function ofSale(table: Table, events: GameEvent[]): string[] {
  return events.flatMap((event) => {
    if (event.type !== 'paid' || event.reason !== 'auction') return [];
    const [sum, price] = [event.amount, deedAt(table.board, event.square).price].map((amount) =>
      money(table.board, amount),
    );
    return event.from === table.decision.seat
      ? t('You win the auction at {sum}, against a price of {price}.', { sum, price })
      : t('{name} wins the auction at {sum}, against a price of {price}.', {
          name: partyName(table, event.from),
          sum,
          price,
        });
  });
}

/** What a player could spend on a group, once they had mortgaged their odd deeds and redeemed its streets. */
function fundsFor(table: Table, streets: number[]): number {
  const owner = table.owners[streets[0]];
  const raisedOn = (deed: number): number => {
    if (table.mortgaged[deed]) return streets.includes(deed) ? -unmortgageCost(table, deed) : 0;
    return table.board.squares[deed].kind === 'street' && hasMonopoly(table, deed)
      ? 0
      : mortgageValue(table, deed);
  };
  return deedsOf(table, owner).reduce((sum, deed) => sum + raisedOn(deed), table.players[owner].cash);
}

/** A group is worth only what its owner can build on it, which is what most often decides a deal. */
function ofNewGroups(before: Table, after: Table): string[] {
  const { board, owners, rules } = after;
  const isNew = ([street]: number[]): boolean =>
    hasMonopoly(after, street) && !(hasMonopoly(before, street) && before.owners[street] === owners[street]);
  return layoutOf(board)
    .streetGroups.filter(isNew)
    .map((streets) => {
      const owner = owners[streets[0]];
      const { group, houseCost } = streetAt(board, streets[0]);
      const affordable = Math.floor(Math.max(0, fundsFor(after, streets)) / Math.max(1, houseCost));
      const houses = Math.min(affordable, streets.length * rules.housesBeforeHotel);
      const values = { name: partyName(after, owner), group: isolated(group), houses };
      return owner === before.decision.seat
        ? t(
            'With cash and mortgages, you could put {houses, plural, =0 {no house} one {# house} other {# houses}} on the {group} group.',
            values,
          )
        : t(
            'With cash and mortgages, {name} could put {houses, plural, =0 {no house} one {# house} other {# houses}} on the {group} group.',
            values,
          );
    });
}

/** Whoever has come within one unsold street of a group. */
function ofNearGroups(before: Table, { board, owners, players }: Table): string[] {
  return players.flatMap((_, seat) => {
    const wanted = layoutOf(board).streetGroups.flatMap((streets) => {
      const lacking = streets.filter((street) => owners[street] !== seat);
      const isNearer = streets.some((street) => owners[street] === seat && before.owners[street] !== seat);
      return isNearer && lacking.length === 1 && owners[lacking[0]] === BANK ? lacking : [];
    });
    if (wanted.length === 0) return [];
    const deeds = eitherOf(wanted.map((square) => isolated(board.squares[square].name)));
    return seat === before.decision.seat
      ? t('For a group, you then need only {deeds}, still for sale.', { deeds })
      : t('For a group, {name} then needs only {deeds}, still for sale.', {
          name: partyName(before, seat),
          deeds,
        });
  });
}

/** What the new buildings charge, and any rival who is about to run into them. */
function ofBuilding(before: Table, after: Table): string[] {
  const { board, buildings } = after;
  const sites = [...buildings.keys()].filter((square) => buildings[square] > before.buildings[square]);
  const seat = before.decision.seat ?? 0;
  if (sites.length === 0) return [];
  const rents = sites.map((square) => wholeGroupRent(after, square, buildings[square]));
  const values = { sum: money(board, Math.max(...rents)), cash: money(board, after.players[seat].cash) };
  const nearing = rivalsOf(after, seat).flatMap((rival) => {
    if (after.players[rival].status === 'jailed') return [];
    const odds = nextRollOdds(after, rival);
    const chance = sites.reduce((sum, square) => sum + odds[square], 0);
    const values = { name: partyName(after, rival), chance: percent(chance, 0) };
    return chance < WORTH_A_WORD ? [] : t('{name} has a {chance} chance of landing there next.', values);
  });
  return [t('The new buildings charge up to {sum}, and leave you {cash}.', values), ...nearing];
}

/** The review's words for building suppose that it has been done, and an answer may only leave room for it. */
function ofCause(table: Table, answer: Action[], cause: Cause): string {
  const { code, square = 0, amount = 0, against = 0 } = cause;
  if (code !== 'built' || answer.some(({ type }) => type === 'build')) return describeCause(table, cause);
  return t('That leaves you enough to raise the rent on {deed} from {against} to {sum}.', {
    deed: isolated(table.board.squares[square].name),
    against: money(table.board, against),
    sum: money(table.board, amount),
  });
}

/** Why an answer is right or wrong. The right one is held against `wrong`. */
export function explainAnswer(puzzle: Puzzle, answer: number, wrong: number): string {
  const { table, answers } = puzzle;
  const { table: after, events } = outcomeOf(table, answers[answer]);
  const cause = causeOfAnswer(puzzle, answer, wrong);
  const sale = ofSale(table, events);
  const isRepeat = sale.length > 0 && OF_A_SALE.some((code) => code === cause?.code);
  const facts = [
    ...sale,
    ...(cause && !isRepeat ? [ofCause(table, answers[answer], cause)] : []),
    ...ofNewGroups(table, after),
    ...ofNearGroups(table, after),
    ...ofBuilding(table, after),
  ];
  const { cash } = after.players[table.decision.seat ?? 0];
  return facts.join(' ') || describeCause(table, { code: 'placed', cash });
}
