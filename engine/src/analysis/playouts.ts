import { createLevelBot } from '../computer/bot';
import { copyTable, type Chance, type Table } from '../model/game';
import { seededRandom, shuffled, type RandomState } from '../model/random';
import { playOn } from './play';

/** A playout still going after this many more rounds is ranked by worth. */
const ROUNDS_PLAYED_OUT = 150;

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

/**
 * By seat, the share of playouts won, with Normal playing for everyone. `table` must be at rest on a decision,
 * not one of the tables between a step's events.
 */
export function winChances(table: Table, playouts: number, seed: number): number[] {
  if (!Number.isInteger(playouts) || playouts < 1) throw new RangeError('It takes at least one playout.');
  const wins = table.players.map(() => 0);
  // A stream that no game uses for its dice or its players, even if this is the game's own seed.
  const random = seededRandom(seed, wins.length + 1);
  for (let playout = 0; playout < playouts; playout++) {
    const game = { table: copyTable(table), chance: freshChance(table, random) };
    const bots = wins.map((_, seat) => createLevelBot('normal', { seat, seed }));
    const { winners } = playOn(
      game,
      (seat) => bots[seat].decide(game.table),
      table.round + ROUNDS_PLAYED_OUT,
    );
    for (const seat of winners) wins[seat] += 1 / winners.length;
  }
  return wins.map((won) => won / playouts);
}
