// What makes a well-formed position impossible. These checks are about what play needs in order to go on, and
// not about how the position arose, so that mending a rule locks no save out.

import { IN_ENGLISH, type Language } from '../language/language';
import { deckNameOf, isDeed, type Board } from '../model/board';
import {
  BANK,
  isInGame,
  type Auction,
  type CardRef,
  type Charge,
  type Decision,
  type Game,
  type Table,
} from '../model/game';
import { layoutOf } from '../model/layout';
import type { Problem } from '../model/problems';
import { effectEntry } from './effects';
import { ROLLS_ALLOWED_IN_JAIL, TURNS_MISSED_IN_JAIL } from './jail';
import { refusalOf } from './legality';
import { countBuildings, hasMonopoly, HOTEL_STOCK, hotelStep, HOUSE_STOCK } from './property';
import { isLastRound } from './wealth';

export function isCard({ decks }: Board, { deck, card }: CardRef): boolean {
  return Object.hasOwn(decks, deck) && card < decks[deck].length;
}

function hasRepeats(items: number[]): boolean {
  return new Set(items).size < items.length;
}

function* playerFaults(table: Table, { t }: Language): Generator<string> {
  const { players, departed, rules, board } = table;
  const longestStay = rules.jail === 'wait' ? TURNS_MISSED_IN_JAIL - 1 : ROLLS_ALLOWED_IN_JAIL;
  if (hasRepeats(departed)) yield t('a player has left the game twice');
  for (const [seat, player] of players.entries()) {
    const { name, status, at, cash, jailTurns, jailCards } = player;
    if (isInGame(player) === departed.includes(seat))
      yield t('{name} is both in the game and out of it', { name });
    if (!isInGame(player) && cash + jailCards.length > 0)
      yield t('{name} is out, but holds cash or cards', { name });
    if (status === 'jailed' && at !== layoutOf(board).jail)
      yield t('{name} is jailed, but not at the jail', { name });
    if (jailTurns > (status === 'jailed' ? longestStay : 0))
      yield t('{name} has served too many turns in jail', { name });
  }
}

function squareFault(table: Table, square: number, { t }: Language): string | null {
  const set = layoutOf(table.board).setOf[square];
  const owner = table.owners[square];
  const step = table.buildings[square];
  if (owner === BANK)
    return step > 0 || table.mortgaged[square] ? t('it is built on or mortgaged, but unowned') : null;
  if (set.length === 0) return t('it is not a deed, so nobody can own it');
  if (!table.players[owner] || !isInGame(table.players[owner])) return t('its owner is not in the game');
  if (step === 0) return null;
  if (table.board.squares[square].kind !== 'street') return t('only streets take buildings');
  if (step > hotelStep(table)) return t('it has more than a hotel');
  if (!hasMonopoly(table, square)) return t('buildings need the whole group');
  if (set.some((other) => table.mortgaged[other])) return t('a group with a mortgage cannot have buildings');
  if (set.some((other) => table.buildings[other] < step - 1)) return t('a group must be built evenly');
  if (!table.rules.limitedBuildings) return null;
  const { houses, hotels } = countBuildings(table);
  if (step === hotelStep(table))
    return hotels > HOTEL_STOCK
      ? t('the bank has only {hotelStock} hotels', { hotelStock: HOTEL_STOCK })
      : null;
  return houses > HOUSE_STOCK
    ? t('the bank has only {houseStock} houses', { houseStock: HOUSE_STOCK })
    : null;
}

/** Whatever about the deeds and buildings could not have come about in play. */
export function estateFaults(table: Table, language = IN_ENGLISH): { square: number; cause: string }[] {
  return table.owners.flatMap((_, square) => {
    const cause = squareFault(table, square, language);
    return cause ? { square, cause } : [];
  });
}

function* deckFaults(
  { table: { board, players }, chance }: Game,
  { t }: Language,
): Generator<string, void, void> {
  if (chance.random.every((word) => word === 0)) yield t('the dice’s generator is blank');
  const held = players.flatMap(({ jailCards }) => jailCards);
  if (held.some((ref) => !isCard(board, ref) || !effectEntry(board.decks[ref.deck][ref.card].effect).kept))
    yield t('a player holds a card that is not a jail card');
  const decks = Object.keys(chance.decks);
  const isAlike =
    decks.length === Object.keys(board.decks).length &&
    decks.every((deck) => Object.hasOwn(board.decks, deck));
  if (!isAlike) return yield t('the decks are not the board’s');
  for (const deck of decks) {
    const size = board.decks[deck].length;
    const all = chance.decks[deck].concat(held.filter((ref) => ref.deck === deck).map(({ card }) => card));
    if (all.length !== size || all.some((card) => card >= size) || hasRepeats(all))
      yield t('{deck} does not have each of its cards once', { deck: deckNameOf(board, deck) });
  }
}

function isOwed({ players }: Table, { from, to }: Charge): boolean {
  return from !== to && isInGame(players[from]) && (to < 0 || isInGame(players[to]));
}

function isForSale({ board, owners }: Table, square: number): boolean {
  return isDeed(board.squares[square]) && owners[square] === BANK;
}

function auctionFault(table: Table, seat: number, auction: Auction, { t }: Language): string | false {
  const { square, bidders, highBid, highBidder } = auction;
  if (!isForSale(table, square)) return t('the auction is for something that the bank cannot sell');
  if (bidders[0] !== seat || hasRepeats(bidders) || !bidders.every((one) => isInGame(table.players[one])))
    return t('the auction’s bidders are out of order or out of the game');
  if (highBidder === null) return highBid > 0 && t('the high bid has no bidder');
  if (highBidder === seat || bidders.at(-1) !== highBidder) return t('the high bidder is out of order');
  return table.players[highBidder].cash < highBid && t('the high bidder cannot pay');
}

function canBeAuctioned(table: Table, lots: number[]): boolean {
  const { decision, departed } = table;
  if (decision.kind !== 'bid' || departed.length === 0) return false;
  return !hasRepeats([decision.auction.square, ...lots]) && lots.every((lot) => isForSale(table, lot));
}

function decisionFault(table: Table, decision: Decision, language: Language): string | false {
  const { t } = language;
  const inGame = table.players.filter(isInGame).length;
  if (decision.kind === 'over') {
    if (inGame > 1 && !isLastRound(table)) return t('the game is over, but nobody has won');
    return (
      !decision.winners.every((seat) => isInGame(table.players[seat])) && t('a winner is out of the game')
    );
  }
  const { kind, seat } = decision;
  const player = table.players[seat];
  if (inGame < 2) return t('the game goes on with fewer than two players');
  if (!isInGame(player)) return t('{name} is awaited, but out of the game', { name: player.name });
  if (kind !== 'bid' && kind !== 'debt' && kind !== 'trade') {
    if (seat !== table.turn) return t('{name} is awaited out of turn', { name: player.name });
    if (table.charges.length > 0) return t('charges are waiting with no debt open');
    if (kind !== 'end' && (kind === 'jail') !== (player.status === 'jailed'))
      return kind === 'jail'
        ? t('{name} is asked what does not fit being free', { name: player.name })
        : t('{name} is asked what does not fit being in jail', { name: player.name });
  }
  switch (decision.kind) {
    case 'buy':
      return !isForSale(table, decision.square) && t('the deed on offer is not for sale');
    case 'bid':
      return auctionFault(table, seat, decision.auction, language);
    case 'choice':
      return !Object.hasOwn(table.board.decks, decision.deck) && t('the deck on offer does not exist');
    case 'debt':
      return (
        (decision.charge.from !== seat || !isOwed(table, decision.charge)) && t('the debt cannot be owed')
      );
    case 'trade': {
      const { offer, interrupted } = decision;
      const asOffered: Table = { ...table, decision: { kind: 'end', seat: offer.from } };
      const isParty = interrupted.seat === offer.from || interrupted.seat === offer.to;
      if (offer.to !== seat || !isParty || refusalOf(asOffered, { ...offer, type: 'offer' }))
        return t('the offer could not have been made');
      return decisionFault(table, interrupted, language);
    }
    case 'roll':
    case 'end':
    case 'jail':
      return false;
  }
}

export function positionProblems(game: Game, language = IN_ENGLISH): Problem[] {
  const { t } = language;
  const { table } = game;
  const at = (path: Problem['path'], faults: Iterable<string>): Problem[] =>
    [...faults].map((message) => ({ path, message }));
  const problems = [
    ...at(['table', 'players'], playerFaults(table, language)),
    ...estateFaults(table, language).flatMap(({ square, cause }) =>
      at(['table', 'owners', square], [`${table.board.squares[square].name}: ${cause}`]),
    ),
    ...at(['chance'], deckFaults(game, language)),
  ];
  if (!table.charges.every((charge) => isOwed(table, charge)))
    problems.push({ path: ['table', 'charges'], message: t('a waiting charge cannot be owed') });
  if (table.lots?.length && !canBeAuctioned(table, table.lots))
    problems.push({ path: ['table', 'lots'], message: t('a waiting deed cannot be auctioned') });
  // The decision is judged by the rules, which expect all else to be sound.
  const fault = problems.length === 0 && decisionFault(table, table.decision, language);
  return fault ? at(['table', 'decision'], [fault]) : problems;
}

export function gameFaults(game: Game, language = IN_ENGLISH): string[] {
  return positionProblems(game, language).map(({ message }) => message);
}
