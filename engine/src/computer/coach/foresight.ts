// What a move does to everyone's chance of winning, with the dice and the cards still unknown.

import type { Action } from '../../model/action';
import { expectedThrows, isDouble, THROWS, totalOf } from '../../model/dice';
import type { GameEvent, Play } from '../../model/event';
import { copyTable, type Dice, type Table } from '../../model/game';
import { isLastRound } from '../../rules/ending';
import { stepInPlace } from '../../rules/step';
import { evaluate } from '../evaluator/evaluate';

/** Each double, and one throw for each other total, with the chance of all that play as it does. */
const OUTCOMES = [THROWS.filter(isDouble), THROWS.filter((dice) => !isDouble(dice))].flatMap((throws) =>
  throws.flatMap((dice) => {
    const isAlike = (other: Dice): boolean => throws.includes(other) && totalOf(other) === totalOf(dice);
    return throws.find(isAlike) === dice ? { dice, share: expectedThrows(isAlike) } : [];
  }),
);

/** The cards that are in nobody's hand, in the board's order, cut at `cut`. */
function decksOf({ board, players }: Table, cut: number): Record<string, number[]> {
  const held = players.flatMap(({ jailCards }) => jailCards);
  const decks = Object.entries(board.decks).map(([deck, cards]): [string, number[]] => {
    const left = [...cards.keys()].filter(
      (card) => !held.some((ref) => ref.deck === deck && ref.card === card),
    );
    return [deck, [...left.slice(cut % left.length), ...left.slice(0, cut % left.length)]];
  });
  return Object.fromEntries(decks);
}

function rehearsal(table: Table, cut = 0, dice?: Dice): Play {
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

/** By seat, the chance of winning. It is exact when all that is left of the game is to end a turn. */
export function winChances(table: Table): number[] {
  const ended = table.decision.kind === 'end' && isLastRound(table) && tableAfter(table, [{ type: 'end' }]);
  return evaluate(ended && ended.decision.kind === 'over' ? ended : table);
}

function weighted(outcomes: { chances: number[]; share: number }[]): number[] {
  return outcomes[0].chances.map((_, seat) =>
    outcomes.reduce((sum, { chances, share }) => sum + share * chances[seat], 0),
  );
}

function overEveryCard(table: Table, action: Action, dice?: Dice): number[] {
  const outcome = (cut: number, emit?: Play['emit']): number[] => {
    const play = { ...rehearsal(table, cut, dice), emit };
    stepInPlace(play, action);
    return winChances(play.table);
  };
  const events: GameEvent[] = [];
  const first = outcome(0, (event) => events.push(event));
  const drawn = events.find((event) => event.type === 'cardDrawn');
  if (!drawn) return first;
  const cards = decksOf(table, 0)[drawn.deck];
  return weighted(
    cards.map((_, cut) => ({ chances: cut === 0 ? first : outcome(cut), share: 1 / cards.length })),
  );
}

/** Everyone's chances after a legal action, averaged over every throw and card that it may lead to. */
export function expectedAfter(table: Table, action: Action): number[] {
  if (action.type !== 'roll') return overEveryCard(table, action);
  return weighted(
    OUTCOMES.map(({ dice, share }) => ({ chances: overEveryCard(table, action, dice), share })),
  );
}
