// What there is to say about a square: on its face, on its deed, and aloud.

import {
  BANK,
  calculateRent,
  hasMonopoly,
  PRESETS,
  type Board,
  type Deed,
  type Square,
  type Table,
} from '@property-tycoon/engine';
import type { LandingOdds } from '@property-tycoon/engine/computer';
import {
  AVERAGE_ROLL,
  bailOf,
  deedAt,
  heldInSet,
  hotelStep,
  isDeed,
  isInGame,
  layoutOf,
  mortgageValue,
  rentAtStep,
  rentWaiver,
  salaryOf,
  unshuffledGame,
  wholeGroupRent,
} from '@property-tycoon/engine/rules';
import { t } from '../../app/shared/language';
import { isPocketMoney } from '../../app/shared/pocket-money';
import { isolated, money, partyName } from '../../app/shared/words/phrases';
import { art, ART, type CanvasArt } from '../ui/art/files';

export function deckArt(board: Board, deck: string): 'potLuck' | 'opportunity' {
  const [second] = Object.keys(board.decks).filter((id) => id !== 'potLuck' && id !== 'opportunity');
  return deck === 'opportunity' || deck === second ? 'opportunity' : 'potLuck';
}

export function emblemOf(board: Board, index: number): CanvasArt | null {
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
  return deed.kind === 'station' ? t('Stations') : t('Utilities');
}

/** A first house or two stand before a street's frontage. Where the street is a group by itself, its picture is its name. */
export function keepsFrontage(table: Table, square: number): boolean {
  const step = table.buildings[square];
  return layoutOf(table.board).setOf[square].length === 1 || step < Math.min(3, hotelStep(table));
}

/** A street's buildings, as a picture for each. */
export function buildingsOf(table: Table, step: number): string[] {
  return step === hotelStep(table) ? [ART.hotel] : new Array<string>(step).fill(ART.house);
}

/** The same, as one picture. */
export function terraceOf(table: Table, step: number): string {
  return step === hotelStep(table) ? ART.hotel : art(`buildings/houses-${step}`);
}

function timesDice(times: number): string {
  return t('{times, number} × dice', { times });
}

/** "£26" or "4 × dice". */
export function rentNow(table: Table, square: number): string {
  const rent = calculateRent(table, square, 1);
  return table.board.squares[square].kind === 'utility' && rent > 0
    ? timesDice(rent)
    : money(table.board, rent);
}

export type Danger = 'steep' | 'dearest';

/** By square. A rent is steep when it takes a whole salary, and the highest of those is the dearest. */
export function dangersOf(table: Table): (Danger | undefined)[] {
  const rents = table.owners.map((owner, square) =>
    owner === BANK || rentWaiver(table, square) ? 0 : calculateRent(table, square, AVERAGE_ROLL),
  );
  if (isPocketMoney(table.rules)) return rents.map(() => undefined);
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
      label:
        index + 1 === hotelStep(table)
          ? t('With a hotel')
          : t('With {houses, plural, one {# house} other {# houses}}', { houses: index + 1 }),
      value: money(board, rentAtStep(table, square, index + 1)),
      current: buildings[square] === index + 1,
    }));
    // A street that is a group by itself never charges its base rent.
    if (layoutOf(board).setOf[square].length === 1)
      return [
        { label: t('Rent'), value: money(board, wholeGroupRent(table, square, 0)), current: bare },
        ...built,
      ];
    return [
      { label: t('Rent'), value: money(board, base), current: bare && !whole },
      {
        label: t('With the whole group'),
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
    label: t('Rent with {held} owned', { held: index + 1 }),
    value: kind === 'station' ? money(board, rate) : timesDice(rate),
    current: owned && held === index + 1,
  }));
}

export function costRows(table: Table, square: number): DeedRow[] {
  const deed = deedAt(table.board, square);
  const mortgage = {
    label: t('Mortgage', {}, 'its value, on a deed'),
    value: money(table.board, mortgageValue(table, square)),
  };
  return [
    ...(deed.kind === 'street'
      ? [{ label: t('Each building'), value: money(table.board, deed.houseCost) }]
      : []),
    ...(isPocketMoney(table.rules) ? [] : [mortgage]),
  ];
}

export function describeFigures(table: Table, square: number): string {
  return [...rentRows(table, square), ...costRows(table, square)]
    .map(({ label, value }) => `${label}: ${value}.`)
    .join(' ');
}

/** Who holds a deed and what is due on it, or what any other square does: a sentence or two. */
export function describeStanding(table: Table, index: number): string[] {
  const square = table.board.squares[index];
  if (!isDeed(square)) return [purposeOf(table, square)];
  if (table.owners[index] === BANK)
    return [t('For sale at {sum}.', { sum: money(table.board, square.price) })];
  const owner = t('Owned by {name}.', { name: partyName(table, table.owners[index]) });
  const waiver = rentWaiver(table, index);
  if (!waiver) return [owner, t('Rent now {sum}.', { sum: rentNow(table, index) })];
  return [owner, waiver === 'mortgaged' ? t('Mortgaged: no rent.') : t('No rent while in jail.')];
}

function purposeOf(table: Table, square: Exclude<Square, Deed>): string {
  switch (square.kind) {
    case 'go':
      return t('Collect {sum} each time you pass.', { sum: money(table.board, salaryOf(table.board)) });
    case 'jail':
      return t('Landing here is only a visit. Bail is {sum}.', {
        sum: money(table.board, bailOf(table.board)),
      });
    case 'goToJail':
      return t('Go straight to jail, with no salary.');
    case 'freeParking':
      return table.rules.freeParking === 'none'
        ? t('A rest, and nothing more.')
        : t('Take the pot: now {sum}.', { sum: money(table.board, table.pot) });
    case 'tax':
      return t('Pay {sum}.', { sum: money(table.board, square.amount) });
    case 'card':
      return t('Draw a card from {deck}.', { deck: isolated(table.board.deckNames[square.deck]) });
  }
}

/** All that a sighted player takes in from the square. */
export function describeSquare(table: Table, index: number): string {
  const square = table.board.squares[index];
  const houses = table.buildings[index];
  const visitors = table.players
    .filter((player) => player.at === index && isInGame(player))
    .map(({ name, status }) =>
      status === 'jailed'
        ? t('{name} is in jail.', { name: isolated(name) })
        : t('{name} is here.', { name: isolated(name) }),
    );
  return [
    square.kind === 'street' && square.group !== square.name
      ? `${square.name}, ${square.group}.`
      : `${square.name}.`,
    ...describeStanding(table, index),
    isDeed(square) && hasMonopoly(table, index) && t('Whole group.'),
    houses > 0 &&
      (houses === hotelStep(table)
        ? t('Has a hotel.')
        : t('Has {houses, plural, one {# house} other {# houses}}.', { houses })),
    dangersOf(table)[index] === 'dearest' && t('Top rent on the board.'),
    ...visitors,
  ]
    .filter(Boolean)
    .join(' ');
}

/** By square, with the jail's prisoners and visitors counted together. */
export function oddsBySquare(board: Board, { squares, inJail }: LandingOdds): number[] {
  return squares.map((chance, square) => chance + (square === layoutOf(board).jail ? inJail : 0));
}

/** A board with nobody at it, for the pictures that are drawn from a table. */
export function bareTable(board: Board): Table {
  const { table } = unshuffledGame({ board, rules: PRESETS.tycoon, names: ['', ''], seed: 0 });
  return { ...table, players: [] };
}
