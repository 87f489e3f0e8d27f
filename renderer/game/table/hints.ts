// What a newcomer is told. Each hint asks the rules whether it is true, and the table whether it can be acted on now.

import { BANK, legalActions, meansOf, type Action, type Table } from '@property-tycoon/engine';
import {
  deedsOf,
  isDeed,
  isInGame,
  layoutOf,
  mayAcquireDeeds,
  mayBid,
  rivalsOf,
} from '@property-tycoon/engine/rules';
import { lapCanBeSkipped } from '../../../app/shared/first-lap';
import { t } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import type { GameView } from '../../../app/shared/view';
import { isolated } from '../../../app/shared/words/phrases';

/** With fewer deeds than this for sale, a turn in jail loses little. */
const WORTH_HURRYING = 4;

type Moment = Pick<GameView, 'table' | 'setup' | 'asking'>;
type Hint = (
  table: Table,
  seat: number,
  may: (type: Action['type']) => boolean,
  moment: Moment,
) => string | false;

const isOwnTurn = ({ decision }: Table): boolean => decision.kind === 'roll' || decision.kind === 'end';

function unsold({ board, owners }: Table): number {
  return board.squares.filter((square, at) => isDeed(square) && owners[at] === BANK).length;
}

function offeredKind({ board, decision }: Table): string | false {
  return decision.kind === 'buy' && board.squares[decision.square].kind;
}

/** The one street that a player lacks of a group, if a rival holds it. */
function wantedStreet({ board, owners }: Table, seat: number): number | undefined {
  return layoutOf(board)
    .streetGroups.filter((group) => group.length > 1)
    .map((group) => group.filter((square) => owners[square] !== seat))
    .find((lacking) => lacking.length === 1 && owners[lacking[0]] !== BANK)?.[0];
}

function cedesGroup({ board, owners, decision }: Table): boolean {
  if (decision.kind !== 'trade') return false;
  const { from, give, get } = decision.offer;
  const isTheirs = (square: number): boolean =>
    get.deeds.includes(square) || (owners[square] === from && !give.deeds.includes(square));
  return layoutOf(board).streetGroups.some(
    (group) => group.every(isTheirs) && group.some((square) => get.deeds.includes(square)),
  );
}

/** The most pressing first. Settings remember each by its name. */
const HINTS: Record<string, Hint> = {
  firstLap: (table, seat, _, { setup }) =>
    table.decision.kind === 'roll' &&
    !mayAcquireDeeds(table, seat) &&
    (lapCanBeSkipped(setup, table)
      ? t('Nobody can buy until they have passed Go. Press Roll to set off, or Skip the first lap.')
      : t('Nobody can buy until they have passed Go. Press Roll to set off.')),
  roll: ({ decision }) =>
    decision.kind === 'roll' &&
    t('Press Roll, or Space, to throw the dice. Point at any square to see its deed.'),
  buy: (table) =>
    offeredKind(table) === 'street' && t('Deeds earn rent. Collect a whole group and you can build on it.'),
  decline: (table, seat) =>
    table.decision.kind === 'buy' &&
    table.rules.auctions &&
    rivalsOf(table, seat).some((rival) => mayBid(table, rival)) &&
    t('A deed that you pass on goes to auction, where a rival may get it.'),
  auction: ({ rules }, _, may) =>
    may('bid') &&
    rules.auctionFloor < 100 &&
    t('The highest bid wins, and may be a bargain. A pass is final.'),
  jail: (table, seat, may) =>
    table.decision.kind === 'jail' &&
    (may('pay') || may('card')) &&
    mayAcquireDeeds(table, seat) &&
    unsold(table) >= WORTH_HURRYING &&
    t('There are still deeds for sale, and a prisoner cannot land on them.'),
  jailRents: (table, seat) =>
    table.decision.kind === 'jail' &&
    !table.rules.activeInJail &&
    deedsOf(table, seat).some((square) => !table.mortgaged[square]) &&
    t('In jail you land on no rents, but you collect none either.'),
  jailShelter: (table, seat) =>
    table.decision.kind === 'jail' &&
    table.rules.activeInJail &&
    unsold(table) < WORTH_HURRYING &&
    table.buildings.some((step, square) => step > 0 && table.owners[square] !== seat) &&
    t('In jail you land on no rents, and still collect your own.'),
  debt: (table, seat, may) =>
    table.decision.kind === 'debt' &&
    may('mortgage') &&
    meansOf(table, seat) >= table.decision.charge.amount &&
    t('A mortgaged deed stays yours, but earns no rent until you repay the loan.'),
  offer: (table) =>
    cedesGroup(table) &&
    t('Look at what the other side gains: a whole group is worth far more than its price.'),
  build: (table, _, may) =>
    isOwnTurn(table) &&
    may('build') &&
    t('You own a whole group. Press one of its streets to build: houses multiply the rent.'),
  trade: (table, seat) => {
    const wanted = wantedStreet(table, seat);
    return (
      isOwnTurn(table) &&
      table.rules.trading &&
      mayAcquireDeeds(table, seat) &&
      wanted !== undefined &&
      t('{place} would complete a group for you. Press Trade to make an offer.', {
        place: isolated(table.board.squares[wanted].name),
      })
    );
  },
  skip: (table, _, __, { setup }) =>
    isOwnTurn(table) &&
    table.round > 2 &&
    setup.seats.some(({ playedBy }, seat) => playedBy !== 'person' && isInGame(table.players[seat])) &&
    t('Space skips an animation, and Skip to my turn passes over the computers’ moves.'),
};

/** For whoever reads to a child. */
const POCKET_HINTS: Record<string, Hint> = {
  pocketRoll: ({ decision }) => decision.kind === 'roll' && t('Press the green button to roll the dice.'),
  pocketBuy: (_, __, may) => may('buy') && t('Buy it, and whoever lands here pays you.'),
  pocketBuild: (table, seat, may) =>
    may('build') &&
    deedsOf(table, seat).every((square) => table.buildings[square] === 0) &&
    t('Press a picture to build. Houses bring you more coins.'),
  pocketRace: ({ decision, round }) =>
    decision.kind === 'roll' && round > 1 && t('Your coins and all that you own count in the race.'),
};

/** All that could help whoever is being asked, by name. */
export function hintsFor(moment: Moment): [name: string, text: string][] {
  const { table, asking } = moment;
  if (asking === null) return [];
  const legal = legalActions(table);
  const may = (type: Action['type']): boolean => legal.some((action) => action.type === type);
  return Object.entries(isPocketMoney(table.rules) ? POCKET_HINTS : HINTS).flatMap(([name, hint]) => {
    const text = hint(table, asking, may, moment);
    return text ? [[name, text]] : [];
  });
}
