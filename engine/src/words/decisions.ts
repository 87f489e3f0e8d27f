// A decision as the review tells it: what was done, and what could have been.

import { isEstateAction, type Action, type EstateAction } from '../model/action';
import { deedAt, streetAt } from '../model/board';
import type { Bundle, Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { describeBundle, partyName } from './events';
import { isolated, listed, money } from './phrases';

function placeName(table: Table, square: number): string {
  return isolated(table.board.squares[square].name);
}

const WORK: Record<EstateAction['type'], (places: string, cost: string) => [done: string, toDo: string]> = {
  build: (places, cost) => [
    `You spent ${cost} building on ${places}.`,
    `Spend ${cost} building on ${places}.`,
  ],
  unbuild: (places) => [`You sold buildings on ${places}.`, `Sell buildings on ${places}.`],
  mortgage: (places) => [`You mortgaged ${places}.`, `Mortgage ${places}.`],
  unmortgage: (places) => [`You repaid the mortgage on ${places}.`, `Repay the mortgage on ${places}.`],
  sell: (places) => [`You sold ${places} to the bank.`, `Sell ${places} to the bank.`],
};

/** One sentence for each kind of work, however many deeds it touches. */
function describeWork(table: Table, actions: Action[]): [done: string, toDo: string][] {
  const work = actions.filter(isEstateAction);
  return [...new Set(work.map(({ type }) => type))].map((type) => {
    const squares = work.filter((action) => action.type === type).map(({ square }) => square);
    const cost =
      type === 'build' ? squares.reduce((sum, at) => sum + streetAt(table.board, at).houseCost, 0) : 0;
    const places = [...new Set(squares)].sort((one, other) => one - other).map((at) => placeName(table, at));
    return WORK[type](listed(places), money(table.board, cost));
  });
}

function describeAnswer(table: Table, action: Action): [done: string, toDo: string] {
  const { decision } = table;
  const { type } = action;
  if (type === 'offer') {
    const [partner, give, get] = [
      partyName(table, action.to),
      describeBundle(table, action.give),
      describeBundle(table, action.get),
    ];
    return [`You offered ${partner} ${give} for ${get}.`, `Offer ${partner} ${give} for ${get}.`];
  }
  if (type === 'retire') return ['You retired.', 'Retire.'];
  switch (decision.kind) {
    case 'buy': {
      const [deed, price] = [
        placeName(table, decision.square),
        money(table.board, deedAt(table.board, decision.square).price),
      ];
      return type === 'buy'
        ? [`You bought ${deed} for ${price}.`, `Buy ${deed} for ${price}.`]
        : [`You passed up ${deed} at ${price}.`, `Pass up ${deed}.`];
    }
    case 'bid': {
      const deed = placeName(table, decision.auction.square);
      return type === 'bid'
        ? [
            `You bid ${money(table.board, action.amount)} for ${deed}.`,
            `Bid ${money(table.board, action.amount)} for ${deed}.`,
          ]
        : [`You dropped out of the auction for ${deed}.`, `Drop out of the auction for ${deed}.`];
    }
    case 'trade': {
      const { from, give, get } = decision.offer;
      const [partner, got, given] = [
        partyName(table, from),
        describeBundle(table, give),
        describeBundle(table, get),
      ];
      return type === 'accept'
        ? [`You gave ${partner} ${given} for ${got}.`, `Give ${partner} ${given} for ${got}.`]
        : [`You would not give ${partner} ${given} for ${got}.`, `Turn down the offer from ${partner}.`];
    }
    case 'jail':
      if (type === 'pay') return ['You paid bail.', 'Pay bail.'];
      if (type === 'card') return ['You used your jail card.', 'Use your jail card.'];
      return type === 'stay'
        ? ['You stayed in jail.', 'Stay in jail.']
        : ['You rolled for a double in jail.', 'Roll for a double.'];
    case 'choice':
      return type === 'pay'
        ? [
            `You paid the ${money(table.board, decision.amount)} fine.`,
            `Pay the ${money(table.board, decision.amount)} fine.`,
          ]
        : ['You drew a card to avoid the fine.', 'Draw a card.'];
    case 'debt':
      return type === 'pay'
        ? ['You paid your debt.', 'Pay the debt.']
        : ['You went bankrupt.', 'Declare bankruptcy.'];
    case 'end':
      return [
        `You ended your turn with ${money(table.board, table.players[decision.seat].cash)} in hand.`,
        'End your turn with things as they are.',
      ];
    case 'roll':
    case 'over':
      return ['You rolled.', 'Roll with things as they are.'];
  }
}

function sentences(table: Table, actions: Action[]): [done: string, toDo: string][] {
  const last = actions[actions.length - 1];
  const goesWithoutSaying = isEstateAction(last) || (last.type === 'end' && actions.length > 1);
  return [...describeWork(table, actions), ...(goesWithoutSaying ? [] : [describeAnswer(table, last)])];
}

/** What the awaited player did at `table`, addressed to them: "You bought Rey Lane for £140." */
export function describePlayed(table: Table, actions: Action[]): string {
  return sentences(table, actions)
    .map(([done]) => done)
    .join(' ');
}

/** The same, as instructions: "Buy Rey Lane for £140." */
export function describePlan(table: Table, actions: Action[]): string {
  return sentences(table, actions)
    .map(([, toDo]) => toDo)
    .join(' ');
}

/** Who gets which deeds if the awaited player's action goes through. */
function handovers(table: Table, action: Action): { seat: number; deeds: number[] }[] {
  const { decision } = table;
  if (decision.seat === null) return [];
  const swap = (
    one: number,
    other: number,
    { give, get }: { give: Bundle; get: Bundle },
  ): ReturnType<typeof handovers> => [
    { seat: one, deeds: get.deeds },
    { seat: other, deeds: give.deeds },
  ];
  if (action.type === 'offer') return swap(decision.seat, action.to, action);
  if (decision.kind === 'trade' && action.type === 'accept')
    return swap(decision.offer.from, decision.seat, decision.offer);
  if (decision.kind === 'buy' && action.type === 'buy')
    return [{ seat: decision.seat, deeds: [decision.square] }];
  if (decision.kind === 'bid' && action.type === 'bid')
    return [{ seat: decision.seat, deeds: [decision.auction.square] }];
  return [];
}

/** The groups that the last of `actions` would complete, for anyone. Empty if there are none. */
export function describeGroupsAtStake(table: Table, actions: Action[]): string {
  const moves = handovers(table, actions[actions.length - 1]);
  const owners = [...table.owners];
  for (const { seat, deeds } of moves) for (const square of deeds) owners[square] = seat;
  return moves
    .flatMap(({ seat, deeds }) =>
      layoutOf(table.board)
        .streetGroups.filter(
          (group) => group.some((at) => deeds.includes(at)) && group.every((at) => owners[at] === seat),
        )
        .map(([square]) => {
          const group = isolated(streetAt(table.board, square).group);
          return seat === table.decision.seat
            ? `It completes the ${group} group for you.`
            : `It completes the ${group} group for ${partyName(table, seat)}.`;
        }),
    )
    .join(' ');
}

/** The deeds that a decision is about. */
export function deedsAtStake(table: Table, actions: Action[]): number[] {
  const { decision } = table;
  const asked = { buy: 'buy', trade: 'accept' } as const;
  const open = decision.kind === 'buy' || decision.kind === 'trade' ? [{ type: asked[decision.kind] }] : [];
  const deeds = [...open, ...actions].flatMap((action: Action) =>
    isEstateAction(action) ? [action.square] : handovers(table, action).flatMap((move) => move.deeds),
  );
  return [...new Set(decision.kind === 'bid' ? [decision.auction.square, ...deeds] : deeds)];
}
