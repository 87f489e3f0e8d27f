// What a newcomer is told. Each hint asks the rules whether it is true, and the table whether it can be acted on now.

import { BANK, legalActions, meansOf, type Action, type Table } from '@property-tycoon/engine';
import {
  deedsOf,
  hotelStep,
  isDeed,
  isInGame,
  layoutOf,
  mayAcquireDeeds,
  mayBid,
  rivalsOf,
  salaryOf,
  type PaymentReason,
} from '@property-tycoon/engine/rules';
import { lapCanBeSkipped } from '../../../app/shared/first-lap';
import { phrase, t } from '../../../app/shared/language';
import type { Entry } from '../../../app/shared/log';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { isChallenge } from '../../../app/shared/setup';
import type { GameView } from '../../../app/shared/view';
import { money, placeName } from '../../../app/shared/words/phrases';
import { dangersOf } from '../../board/square-facts';
import { isAtDesk } from '../../input/device';
import { useApp } from '../../state/app';
import { setsGained } from '../common/deal';
import { endsByWorth } from '../common/game-context';
import type { OpenPanel } from '../common/panels';
import { markedOf, reachOf } from './reach';

/** What passed without a question, as a first lap does, is explained if it is among this many of the latest entries. */
const RECENT = 300;
/** With fewer deeds than this for sale, a turn in jail loses little. */
const WORTH_HURRYING = 4;

const UTILITY = phrase(
  'A utility takes no houses. Its rent is the visitor’s throw, times the figure on its deed.',
);

interface Moment {
  view: GameView;
  table: Table;
  seat: number;
  recent: Entry[];
  may: (type: Action['type']) => boolean;
}

/** The most pressing first. A player's record remembers each by its name. */
type Hints = Record<string, (moment: Moment) => string | false>;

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

function cedesGroup(table: Table): boolean {
  if (table.decision.kind !== 'trade') return false;
  const { from, give, get } = table.decision.offer;
  const sets = setsGained(table, { seat: from, gets: get, gives: give });
  return sets.some(([square]) => table.board.squares[square].kind === 'street');
}

function hasDealt({ recent, seat }: Moment, reason: PaymentReason): boolean {
  return recent.some(
    (entry) => entry.type === 'paid' && entry.reason === reason && [entry.from, entry.to].includes(seat),
  );
}

function hasComputers({ view, table }: Moment): boolean {
  return view.setup.seats.some(
    ({ playedBy }, seat) => playedBy !== 'person' && isInGame(table.players[seat]),
  );
}

function hasThrown({ recent, seat }: Moment): boolean {
  return recent.some((entry) => entry.type === 'rolled' && entry.seat === seat);
}

/** The hint at a player's first throw begins with the aim, unless a challenge shows its own. */
function withAim(moment: Moment, text: string): string {
  if (hasThrown(moment) || isChallenge(moment.view.setup)) return text;
  const aim = endsByWorth(moment.view)
    ? t('Buy streets and charge rent: the richest at the end wins.')
    : t('Buy streets and charge rent until your rivals are bankrupt.');
  return `${aim} ${text}`;
}

function describeLap({ view, table }: Moment): string {
  const setOff = t('Nobody can buy until they have passed Go. Press Roll to set off.');
  if (!lapCanBeSkipped(view.setup, table)) return setOff;
  const skip = useApp.getState().settings.autoEndTurn
    ? t('The lap then rolls on by itself. “Skip the first lap” is quicker still.')
    : t('“Skip the first lap” takes you round at once.');
  return `${setOff} ${skip}`;
}

const SETTING_OFF: Hints = {
  firstLap: (moment) => !mayAcquireDeeds(moment.table, moment.seat) && withAim(moment, describeLap(moment)),
  roll: (moment) =>
    !hasThrown(moment) &&
    withAim(
      moment,
      isAtDesk() ? t('Press Roll, or Space, to throw the dice.') : t('Press Roll to throw the dice.'),
    ),
};

/** These bear on the question that is open. */
const DECIDING: Hints = {
  buy: ({ table }) =>
    offeredKind(table) === 'street' &&
    t(
      'Own a street’s deed, and rivals who land on it pay you rent. Own its whole colour group, and you can build.',
    ),
  station: ({ table }) =>
    offeredKind(table) === 'station' &&
    t('A station takes no houses. The more stations you own, the more rent each earns.'),
  utility: ({ table }) => offeredKind(table) === 'utility' && UTILITY(),
  timer: ({ view }) =>
    view.decisionMsLeft !== null &&
    t('The hourglass is your time to decide, and running out is a pass. Pause stops it.'),
  auction: ({ table, may }) =>
    may('bid') &&
    table.rules.auctionFloor < 100 &&
    t('A deed that is not bought goes to the highest bid, and may be a bargain. A pass is final.'),
  bidUpTo: ({ may }) =>
    may('bid') &&
    t('To save presses, set the most that you would pay and press “Bid up to”. It bids for you.'),
  raiseCash: ({ table, may }) =>
    ['buy', 'bid'].includes(table.decision.kind) &&
    may('mortgage') &&
    t('“Raise cash” lets you mortgage a deed: the bank lends on it, and it earns no rent until you repay.'),
  decline: ({ table, seat }) =>
    table.decision.kind === 'buy' &&
    table.rules.auctions &&
    rivalsOf(table, seat).some((rival) => mayBid(table, rival)) &&
    t('A deed that you pass on goes to auction, where a rival may get it.'),
  bail: ({ table }) =>
    table.decision.kind === 'jail' &&
    t(
      'In jail you do not move. Bail is the fee to get out, and a jail card, if you have drawn one, gets you out free.',
    ),
  jail: ({ table, seat, may }) =>
    table.decision.kind === 'jail' &&
    (may('pay') || may('card')) &&
    mayAcquireDeeds(table, seat) &&
    unsold(table) >= WORTH_HURRYING &&
    t('There are still deeds for sale, and a prisoner cannot land on them.'),
  jailRents: ({ table, seat }) =>
    table.decision.kind === 'jail' &&
    !table.rules.activeInJail &&
    deedsOf(table, seat).some((square) => !table.mortgaged[square]) &&
    t('In jail you land on no rents, but you collect none either.'),
  jailShelter: ({ table, seat }) =>
    table.decision.kind === 'jail' &&
    table.rules.activeInJail &&
    unsold(table) < WORTH_HURRYING &&
    table.buildings.some((step, square) => step > 0 && table.owners[square] !== seat) &&
    t('In jail you land on no rents, and still collect your own.'),
  debt: ({ table, seat, may }) =>
    table.decision.kind === 'debt' &&
    may('mortgage') &&
    meansOf(table, seat) >= table.decision.charge.amount &&
    t('A mortgaged deed stays yours, but earns no rent until you repay the loan.'),
  ruin: ({ table, seat }) =>
    table.decision.kind === 'debt' &&
    meansOf(table, seat) < table.decision.charge.amount &&
    t('A player who cannot pay, even by selling and mortgaging everything, is bankrupt and out of the game.'),
  offer: ({ table }) =>
    cedesGroup(table) &&
    t('Look at what the other side gains: a whole group is worth far more than its price.'),
  answer: ({ table }) =>
    table.decision.kind === 'trade' &&
    t('Accept to swap, or reject at no cost. “Counter-offer” lets you change the terms and send them back.'),
};

/** These wait for a player's own turn. */
const IN_TURN: Hints = {
  wait: ({ view }) =>
    view.turnEndsInMs !== null &&
    t(
      'After this one, a turn with nothing left to do ends by itself. A “Wait” button will appear, to stop it.',
    ),
  double: ({ table }) =>
    table.decision.kind === 'roll' &&
    table.doubles > 0 &&
    t('Both dice alike is a double, and earns another throw. A third in a row sends you to jail.'),
  build: ({ may }) =>
    may('build') && t('You own a whole group. Press one of its streets to build: houses multiply the rent.'),
  hotel: ({ table, seat }) =>
    deedsOf(table, seat).some(
      (square) => table.buildings[square] > 0 && table.buildings[square] === hotelStep(table) - 1,
    ) && t('After a street’s last house comes a hotel, which earns the highest rent.'),
  trade: ({ table, seat }) => {
    const wanted = wantedStreet(table, seat);
    return (
      table.rules.trading &&
      mayAcquireDeeds(table, seat) &&
      wanted !== undefined &&
      t('{place} would complete a group for you. Press Trade to make an offer.', {
        place: placeName(table.board, wanted),
      })
    );
  },
};

/** These explain what is in sight, or has just passed. They come before a throw, where they hold nothing up. */
const BEFORE_A_THROW: Hints = {
  salary: (moment) =>
    hasDealt(moment, 'salary') &&
    t('Each time you pass Go, the bank pays you a salary of {sum}.', {
      sum: money(moment.table.board, salaryOf(moment.table.board)),
    }),
  reach: ({ view }) =>
    markedOf(reachOf(view)).length > 0 &&
    t(
      'A red tag marks a danger, and a gold one the pot or a deed that your group lacks. Its number is the throw that takes you there.',
    ),
  rent: (moment) =>
    hasDealt(moment, 'rent') &&
    t('Land on a rival’s deed and you pay its rent. The badge on a square shows the owner, beside the rent.'),
  steep: ({ table }) =>
    dangersOf(table).includes('dearest') &&
    t('A rent in larger figures costs a salary or more. The highest on the board is gold.'),
  utility: ({ table: { board, owners } }) =>
    board.squares.some(({ kind }, square) => kind === 'utility' && owners[square] !== BANK) && UTILITY(),
  visiting: ({ table: { board, players }, seat }) =>
    board.squares[players[seat].at].kind === 'jail' &&
    t('Landing on the jail is only a visit. You are free to go.'),
  worth: ({ view }) =>
    endsByWorth(view) && t('Worth is your score: your cash, with what your deeds and buildings cost.'),
  tax: (moment) =>
    hasDealt(moment, 'tax') && t('A tax square charges whoever lands on it. Nobody can own it.'),
  pot: ({ table }) =>
    table.rules.freeParking !== 'none' &&
    t('Fines go into the pot, and whoever lands on Free Parking takes it all.'),
  mortgaged: ({ table }) =>
    table.mortgaged.includes(true) &&
    t('A grey square is mortgaged: its owner has borrowed on it, and it charges no rent.'),
  point: ({ table }) =>
    table.round > 1 && isAtDesk() && t('Point at any square to see what it does, and who owns it.'),
  players: ({ table, seat }) =>
    deedsOf(table, seat).length > 0 &&
    t(
      'Under each name is a small card for each deed, with gaps for the rest of its group. Press a name to see that estate.',
    ),
  menu: ({ table }) =>
    table.round > 1 &&
    t(
      'Above the players are Pause, the speed and Menu, which has the rules, a coach and Leave game. The game saves itself.',
    ),
  skip: (moment) =>
    moment.table.round > 2 &&
    hasComputers(moment) &&
    t('While the computers move, “Skip to my turn” passes over their turns.'),
};

const AT_THE_END: Hints = {
  takeBack: ({ view, seat }) =>
    view.takeBack === seat &&
    t('“Take back” undoes your last choice, until a die is thrown or a card drawn.'),
};

const ON_A_CARD: Hints = {
  card: () =>
    t('On a card square you draw a card, and do as it says. It may pay you, charge you or move you.'),
};

const IN_PANEL: Record<OpenPanel['kind'], Hints> = {
  estate: {
    estate: ({ may }) =>
      may('mortgage') &&
      t('To mortgage a deed is to borrow on it. It stays yours, but earns no rent until you repay.'),
  },
  trade: {
    patience: (moment) =>
      hasComputers(moment) &&
      t(
        'Choose deeds, then ask a computer its price or send an offer. Each try uses up some of its patience.',
      ),
  },
  retire: {},
};

/** For whoever reads to a child. */
const FOR_A_CHILD: Hints = {
  pocketRoll: ({ table }) => table.decision.kind === 'roll' && t('Press the green button to roll the dice.'),
  pocketBuy: ({ may }) => may('buy') && t('Buy it, and whoever lands here pays you.'),
  pocketBuild: ({ table, seat, may }) =>
    may('build') &&
    deedsOf(table, seat).every((square) => table.buildings[square] === 0) &&
    t('Press a picture to build. Houses bring you more coins.'),
  pocketRace: ({ table: { decision, round } }) =>
    decision.kind === 'roll' &&
    round > 1 &&
    t('Coins, places and houses all move your piece towards the cup.'),
};

function hintsAt({ table, beat, asking }: GameView, panel: OpenPanel | null): Hints {
  const { kind } = table.decision;
  if (isPocketMoney(table.rules)) return asking === null || panel ? {} : FOR_A_CHILD;
  if (asking === null) return beat?.event.type === 'cardDrawn' && !panel ? ON_A_CARD : {};
  if (panel) return IN_PANEL[panel.kind];
  if (kind === 'roll') return { ...SETTING_OFF, ...IN_TURN, ...BEFORE_A_THROW };
  return kind === 'end' ? { ...IN_TURN, ...AT_THE_END } : kind === 'choice' ? ON_A_CARD : DECIDING;
}

/** All that could help whoever the table is waiting for, by name. */
export function hintsFor(
  view: GameView,
  log: Entry[],
  panel: OpenPanel | null,
): [name: string, text: string][] {
  const { table, awaited: seat } = view;
  if (seat === null) return [];
  const legal = legalActions(table);
  const may = (type: Action['type']): boolean => legal.some((action) => action.type === type);
  const moment = { view, table, seat, recent: log.slice(-RECENT), may };
  return Object.entries(hintsAt(view, panel)).flatMap(([name, hint]) => {
    const text = hint(moment);
    return text ? [[name, text]] : [];
  });
}
