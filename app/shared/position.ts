import { BANK, PRESETS, type Board, type Game, type Table } from '@property-tycoon/engine';
import {
  effectEntry,
  estateFaults,
  hotelStep,
  isDeed,
  seededRandom,
  shuffled,
  unshuffledGame,
} from '@property-tycoon/engine/rules';
import type { Position } from './schemas/position';
import { isSameName } from './setup';

/** Notes a fault in a position, at the key that holds it. */
export type Complain = (path: PropertyKey[], cause: string) => void;

export function squareNamed(board: Board, name: string): number {
  return board.squares.findIndex((square) => isSameName(square.name, name));
}

export function seatNamed(players: { name: string }[], name: string): number {
  return players.findIndex((player) => isSameName(player.name, name));
}

function placeDeeds(
  table: Table,
  seat: number,
  deeds: Position['players'][number]['deeds'],
  complain: Complain,
): void {
  for (const [name, state] of Object.entries(deeds)) {
    const path = ['players', seat, 'deeds', name];
    const square = squareNamed(table.board, name);
    if (!isDeed(table.board.squares[square])) {
      complain(path, `the board has no deed called "${name}"`);
    } else if (table.owners[square] !== BANK) {
      complain(path, `${table.players[table.owners[square]].name} already holds this deed`);
    } else if (typeof state === 'number' && state > table.rules.housesBeforeHotel) {
      complain(path, `a street takes at most ${table.rules.housesBeforeHotel} houses under these rules`);
    } else {
      table.owners[square] = seat;
      if (state === 'mortgaged') table.mortgaged[square] = true;
      else table.buildings[square] = state === 'hotel' ? hotelStep(table) : state;
    }
  }
}

function noSuchDeck(board: Board, deck: string): string {
  return `there is no deck "${deck}": the decks are ${Object.keys(board.decks).join(' and ')}`;
}

function handOutJailCards({ table, chance }: Game, seat: number, decks: string[], complain: Complain): void {
  for (const [index, deck] of decks.entries()) {
    const path = ['players', seat, 'jailCards', index];
    if (!Object.hasOwn(chance.decks, deck)) {
      complain(path, noSuchDeck(table.board, deck));
      continue;
    }
    const order = chance.decks[deck];
    const place = order.findIndex((card) => effectEntry(table.board.decks[deck][card].effect).kept);
    if (place < 0) complain(path, `the jail card of ${deck} is already held`);
    else table.players[seat].jailCards.push({ deck, card: order.splice(place, 1)[0] });
  }
}

function stackDeck({ table, chance }: Game, deck: string, numbers: number[], complain: Complain): void {
  if (!Object.hasOwn(chance.decks, deck)) return complain(['decks', deck], noSuchDeck(table.board, deck));
  const size = table.board.decks[deck].length;
  const top = numbers.map((number) => number - 1);
  for (const [index, card] of top.entries()) {
    const path = ['decks', deck, index];
    if (card < 0 || card >= size) complain(path, `there is no card ${card + 1}: they run from 1 to ${size}`);
    else if (top.indexOf(card) !== index) complain(path, `card ${card + 1} is listed twice`);
    else if (!chance.decks[deck].includes(card)) complain(path, `card ${card + 1} is in a player's hand`);
  }
  chance.decks[deck] = [...top, ...chance.decks[deck].filter((card) => !top.includes(card))];
}

/** The game at a position's first decision, with its decks in order. */
export function setUpPosition(position: Position, board: Board, complain: Complain): Game {
  const { preset = 'tycoon', ...options } = position.rules;
  const names = position.players.map(({ name }) => name);
  const game = unshuffledGame({ board, rules: { ...PRESETS[preset], ...options }, names, seed: 0 });
  const { table, chance } = game;
  table.pot = position.pot;
  chance.scriptedDice = [...position.dice];
  for (const [seat, { name, cash, at, lapped, deeds, jailCards }] of position.players.entries()) {
    if (seatNamed(table.players, name) !== seat)
      complain(['players', seat, 'name'], `two players are called "${name}"`);
    if (at < 1 || at > board.squares.length) {
      complain(
        ['players', seat, 'at'],
        `there is no square ${at}: they run from 1 to ${board.squares.length}`,
      );
    }
    Object.assign(table.players[seat], { cash: cash ?? table.rules.startingCash, at: at - 1, lapped });
    placeDeeds(table, seat, deeds, complain);
    handOutJailCards(game, seat, jailCards, complain);
  }
  for (const [deck, numbers] of Object.entries(position.decks)) stackDeck(game, deck, numbers, complain);
  for (const { square, cause } of estateFaults(table)) {
    complain(['players', table.owners[square], 'deeds', board.squares[square].name], cause);
  }
  return game;
}

/** One of the game's own positions, to be played: past its scripted dice and cards, the seed decides. */
export function preparedGame(position: Position, board: Board, seed: number): Game {
  const game = setUpPosition(position, board, (path, cause) => {
    throw new Error(`${path.join('.')}: ${cause}`);
  });
  const { chance } = game;
  chance.random = seededRandom(seed);
  for (const [deck, order] of Object.entries(chance.decks)) {
    const stacked = position.decks[deck]?.length ?? 0;
    chance.decks[deck] = [...order.slice(0, stacked), ...shuffled(chance.random, order.slice(stacked))];
  }
  return game;
}
