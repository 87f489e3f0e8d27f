// Trying answers out on a copy of the table, whose dice and decks nobody knows.

import type { Action } from '../model/action';
import { bailOf, deedAt } from '../model/board';
import type { Play } from '../model/event';
import { copyTable, type Chance, type Dice, type Table } from '../model/game';
import { shuffled, type RandomState } from '../model/random';
import { leastBid } from '../rules/market';
import { stepInPlace } from '../rules/step';
import { hasMeans } from '../rules/wealth';
import { planToRaise } from './raise';

/** The cards that are in nobody's hand, in the board's order, cut at `cut`. */
export function decksOf({ board, players }: Table, cut = 0): Record<string, number[]> {
  const held = players.flatMap(({ jailCards }) => jailCards);
  const decks = Object.entries(board.decks).map(([deck, cards]): [string, number[]] => {
    const left = [...cards.keys()].filter(
      (card) => !held.some((ref) => ref.deck === deck && ref.card === card),
    );
    return [deck, [...left.slice(cut % left.length), ...left.slice(0, cut % left.length)]];
  });
  return Object.fromEntries(decks);
}

/** The decks shuffled afresh, and dice that go on from there. */
export function freshChance(table: Table, random: RandomState): Chance {
  const decks = Object.entries(decksOf(table)).map(
    ([deck, cards]) => [deck, shuffled(random, cards)] as const,
  );
  return { random, decks: Object.fromEntries(decks), scriptedDice: [] };
}

export function rehearsal(table: Table, cut = 0, dice?: Dice): Play {
  return {
    table: copyTable(table),
    chance: { random: [], decks: decksOf(table, cut), scriptedDice: dice ? [dice] : [] },
  };
}

/** The table after legal actions, none of which throws the dice. */
export function tableAfter(table: Table, actions: Action[]): Table {
  const play = rehearsal(table);
  for (const action of actions) stepInPlace(play, action);
  return play.table;
}

/** Whether what comes of an action hangs on the dice or the cards. Bail that was owed leads on to a move. */
export function isChancy({ decision, next }: Table, { type }: Action): boolean {
  return (
    type === 'roll' || type === 'draw' || (type === 'pay' && decision.kind === 'debt' && next === 'leaveJail')
  );
}

/** The plain answers that are open to the awaited `seat`, each after the cheapest way of raising any cash for it. */
export function answersAt(table: Table, seat: number): Action[][] {
  const { decision, board, rules } = table;
  const paying = (amount: number, action: Action): Action[][] =>
    hasMeans(table, seat, amount) ? [[...planToRaise(table, seat, amount), action]] : [];
  switch (decision.kind) {
    case 'end':
      return [[{ type: 'end' }]];
    case 'buy':
      return [[{ type: 'pass' }], ...paying(deedAt(board, decision.square).price, { type: 'buy' })];
    case 'bid': {
      const amount = leastBid(table, decision.auction);
      return [[{ type: 'pass' }], ...paying(amount, { type: 'bid', amount })];
    }
    case 'trade':
      return [[{ type: 'reject' }], [{ type: 'accept' }]];
    case 'jail': {
      const hasCard = table.players[seat].jailCards.length > 0;
      const leaving = hasCard ? paying(0, { type: 'card' }) : paying(bailOf(board), { type: 'pay' });
      return [[{ type: rules.jail === 'wait' ? 'stay' : 'roll' }], ...leaving];
    }
    case 'choice':
      return [[{ type: 'pay' }], [{ type: 'draw' }]];
    case 'debt':
      return [paying(decision.charge.amount, { type: 'pay' })[0] ?? [{ type: 'bankrupt' }]];
    case 'roll':
    case 'over':
      return [];
  }
}
