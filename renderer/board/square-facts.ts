// What there is to say about a square: on its face, on its deed, and aloud.

import {
  bailOf,
  BANK,
  calculateRent,
  deedAt,
  describeStep,
  hasMonopoly,
  heldInSet,
  hotelStep,
  isDeed,
  isInGame,
  layoutOf,
  mortgageValue,
  partyName,
  money,
  rentAtStep,
  rentWaiver,
  salaryOf,
  wholeGroupRent,
  type Board,
  type Table,
} from '@property-tycoon/engine/internal';
import type { ArtName } from '../ui/art/files';

export function deckArt(board: Board, deck: string): 'potLuck' | 'opportunity' {
  const [second] = Object.keys(board.decks).filter((id) => id !== 'potLuck' && id !== 'opportunity');
  return deck === 'opportunity' || deck === second ? 'opportunity' : 'potLuck';
}

export function emblemOf(board: Board, index: number): ArtName | null {
  const square = board.squares[index];
  switch (square.kind) {
    case 'street':
      return null;
    case 'card':
      return deckArt(board, square.deck);
    case 'utility':
      return layoutOf(board).setOf[index].indexOf(index) % 2 === 0 ? 'power' : 'water';
    case 'station':
    case 'tax':
    case 'go':
    case 'jail':
    case 'freeParking':
    case 'goToJail':
      return square.kind;
  }
}

export function setName(board: Board, square: number): string {
  const deed = deedAt(board, square);
  if (deed.kind === 'street') return deed.group;
  return deed.kind === 'station' ? 'Stations' : 'Utilities';
}

/** "£26" or "4 × dice". */
export function rentNow(table: Table, square: number): string {
  const rent = calculateRent(table, square, 1);
  return table.board.squares[square].kind === 'utility' && rent > 0
    ? `${rent} × dice`
    : money(table.board, rent);
}

const AVERAGE_ROLL = 7;

export type Danger = 'steep' | 'dearest';

/** By square. A rent is steep when it takes a whole salary, and the highest of those is the dearest. */
export function dangersOf(table: Table): (Danger | undefined)[] {
  const rents = table.owners.map((owner, square) =>
    owner === BANK || rentWaiver(table, square) ? 0 : calculateRent(table, square, AVERAGE_ROLL),
  );
  const highest = Math.max(...rents);
  return rents.map((rent) =>
    rent < salaryOf(table.board) ? undefined : rent === highest ? 'dearest' : 'steep',
  );
}

export interface DeedRow {
  label: string;
  value: string;
  /** The row that applies now. */
  current?: boolean;
}

export function rentRows(table: Table, square: number): DeedRow[] {
  const { board, owners, buildings } = table;
  const owned = owners[square] !== BANK;
  const { kind } = deedAt(board, square);
  if (kind === 'street') {
    const whole = hasMonopoly(table, square);
    const bare = owned && buildings[square] === 0;
    const base = rentAtStep(table, square, 0);
    const built = Array.from({ length: hotelStep(table) }, (_, index) => ({
      label: `With ${describeStep(table, index + 1)}`,
      value: money(board, rentAtStep(table, square, index + 1)),
      current: buildings[square] === index + 1,
    }));
    return [
      { label: 'Rent', value: money(board, base), current: bare && !whole },
      {
        label: 'With the whole group',
        value: money(board, wholeGroupRent(table, square, 0)),
        current: bare && whole,
      },
      ...built,
    ];
  }
  const set = layoutOf(board).setOf[square];
  const scale = (kind === 'station' ? board.stationRents : board.utilityMultipliers).slice(0, set.length);
  const held = Math.min(scale.length, heldInSet(table, square));
  return scale.map((rate, index) => ({
    label: `Rent with ${index + 1} owned`,
    value: kind === 'station' ? money(board, rate) : `${rate} × dice`,
    current: owned && held === index + 1,
  }));
}

export function costRows(table: Table, square: number): DeedRow[] {
  const deed = deedAt(table.board, square);
  return [
    ...(deed.kind === 'street'
      ? [{ label: 'Each building', value: money(table.board, deed.houseCost) }]
      : []),
    { label: 'Mortgage', value: money(table.board, mortgageValue(table, square)) },
  ];
}

/** Who holds a deed and what is due on it, or what any other square does. */
export function standingOf(table: Table, index: number): string {
  const square = table.board.squares[index];
  if (isDeed(square)) {
    if (table.owners[index] === BANK) return `For sale at ${money(table.board, square.price)}.`;
    const waiver = rentWaiver(table, index);
    const excuse = waiver === 'mortgaged' ? 'Mortgaged: no rent.' : 'No rent while in jail.';
    const owner = partyName(table, table.owners[index]);
    return `Owned by ${owner}. ${waiver ? excuse : `Rent now ${rentNow(table, index)}.`}`;
  }
  switch (square.kind) {
    case 'go':
      return `Collect ${money(table.board, salaryOf(table.board))} each time you pass.`;
    case 'jail':
      return `Landing here is only a visit. Bail is ${money(table.board, bailOf(table.board))}.`;
    case 'goToJail':
      return 'Go straight to jail, with no salary.';
    case 'freeParking':
      return table.rules.freeParking === 'none'
        ? 'A rest, and nothing more.'
        : `Take the pot: now ${money(table.board, table.pot)}.`;
    case 'tax':
      return `Pay ${money(table.board, square.amount)}.`;
    case 'card':
      return `Draw a card from ${table.board.deckNames[square.deck]}.`;
  }
}

/** All that a sighted player takes in from the square. */
export function describeSquare(table: Table, index: number): string {
  const square = table.board.squares[index];
  const visitors = table.players
    .filter((player) => player.at === index && isInGame(player))
    .map(({ name, status }) => `${name} is ${status === 'jailed' ? 'in jail' : 'here'}.`);
  return [
    square.kind === 'street' ? `${square.name}, ${square.group}.` : `${square.name}.`,
    standingOf(table, index),
    isDeed(square) && hasMonopoly(table, index) && 'Whole group.',
    table.buildings[index] > 0 && `Has ${describeStep(table, table.buildings[index])}.`,
    dangersOf(table)[index] === 'dearest' && 'Top rent on the board.',
    ...visitors,
  ]
    .filter(Boolean)
    .join(' ');
}
