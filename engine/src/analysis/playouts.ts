import type { Chance, Table } from '../model/game';
import { shuffled, type RandomState } from '../model/random';

/** New dice, and new decks of every card that is not in a player's hand. */
export function freshChance({ board, players }: Table, random: RandomState): Chance {
  const held = players.flatMap(({ jailCards }) => jailCards);
  const decks = Object.entries(board.decks).map(([deck, cards]): [string, number[]] => {
    const left = [...cards.keys()].filter(
      (card) => !held.some((ref) => ref.deck === deck && ref.card === card),
    );
    return [deck, shuffled(random, left)];
  });
  return { random, decks: Object.fromEntries(decks), scriptedDice: [] };
}
