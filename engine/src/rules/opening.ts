import type { Board } from '../model/board';
import { BANK, MAX_PLAYERS, MIN_PLAYERS, type Game, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { withDefaults, type Rules } from '../model/options';
import { seededRandom, shuffled } from '../model/random';

export interface GameOptions {
  board: Board;
  /** An option that is left out takes its default. */
  rules?: Partial<Rules>;
  /** In seat order. */
  names: string[];
  /** By seat, for a handicap. A seat with no figure takes the rules' own. */
  startingCash?: (number | undefined)[];
  /** A whole number from 0 to 2^32 - 1. Any other number is wrapped into that range. */
  seed: number;
}

/** Everyone on Go with the starting cash, nothing dealt and nothing shuffled. */
export function unshuffledGame({ board, rules: given = {}, names, startingCash, seed }: GameOptions): Game {
  const rules = withDefaults(given);
  if (names.length < MIN_PLAYERS || names.length > MAX_PLAYERS) {
    throw new RangeError(`A game takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${names.length}.`);
  }
  const table: Table = {
    board,
    rules,
    players: names.map((name, seat) => ({
      name,
      status: 'playing',
      cash: startingCash?.[seat] ?? rules.startingCash,
      at: 0,
      lapped: false,
      jailTurns: 0,
      jailCards: [],
    })),
    owners: board.squares.map(() => BANK),
    buildings: board.squares.map(() => 0),
    mortgaged: board.squares.map(() => false),
    pot: 0,
    turn: 0,
    round: 1,
    dice: null,
    doubles: 0,
    cardsDrawn: 0,
    next: 'end',
    charges: [],
    lots: [],
    decision: { kind: 'roll', seat: 0 },
    timeUp: false,
    departed: [],
  };
  const decks = Object.fromEntries(
    Object.entries(board.decks).map(([deck, cards]) => [deck, [...cards.keys()]]),
  );
  return { table, chance: { random: seededRandom(seed), decks, scriptedDice: [] } };
}

/** A new game, from options that `createGame` has checked. */
export function dealtGame(options: GameOptions): Game {
  const game = unshuffledGame(options);
  const { table, chance } = game;
  // In a fixed order, since a board's JSON may list its decks in any.
  for (const deck of Object.keys(chance.decks).sort().reverse())
    chance.decks[deck] = shuffled(chance.random, chance.decks[deck]);
  const { deeds } = layoutOf(table.board);
  const seats = table.players.length;
  // A small board may not stretch to the full deal, and everyone must get the same number.
  const each = Math.min(table.rules.dealtDeeds, Math.floor(deeds.length / seats));
  if (each > 0) {
    const dealt = shuffled(chance.random, deeds).slice(0, each * seats);
    for (const [index, square] of dealt.entries()) table.owners[square] = index % seats;
  }
  return game;
}
