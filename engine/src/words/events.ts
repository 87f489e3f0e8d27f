import { message, type Language, type Message, type Values } from '../language/language';
import { deckNameOf } from '../model/board';
import type { GameEvent, Payment } from '../model/event';
import { BANK, POT, type Bundle, type Offer, type Party, type Table } from '../model/game';
import { ROLLS_ALLOWED_IN_JAIL, TURNS_MISSED_IN_JAIL } from '../rules/jail';
import { hotelStep } from '../rules/property';
import { quoteCard } from './effects';
import { isolated, listed, money, placeName } from './phrases';

export function partyName({ t }: Language, table: Table, party: Party): string {
  if (party === BANK) return t('the bank');
  return party === POT ? t('the Free Parking pot') : isolated(table.players[party].name);
}

/** The values of a message that selects on `to`, since "the bank" cannot be dropped into a sentence as a name can. */
export function payeeValues(language: Language, table: Table, party: Party): Values {
  const to = party === BANK ? 'bank' : party === POT ? 'pot' : 'player';
  return { to, payee: partyName(language, table, party) };
}

/** One side of a trade, as the object of a sentence. */
export function describeBundle(language: Language, table: Table, bundle: Bundle): string {
  const { t } = language;
  const { deeds, cash, jailCards = 0 } = bundle;
  const items = deeds.map((square) => placeName(table.board, square));
  if (jailCards > 0)
    items.push(
      t('{jailCards, plural, one {a jail card} other {# jail cards}}', { jailCards }, 'given in a trade'),
    );
  if (cash > 0) items.push(money(language, table.board, cash));
  return items.length > 0 ? listed(language, items) : t('nothing', {}, 'given in a trade');
}

/** "a hotel", "2 houses" or "no buildings". */
export function describeStep({ t }: Language, table: Table, step: number): string {
  if (step === hotelStep(table)) return t('a hotel', {}, 'what stands on a street');
  return t(
    '{step, plural, =0 {no buildings} one {# house} other {# houses}}',
    { step },
    'what stands on a street',
  );
}

const PAYMENTS: Record<Payment['reason'], Message> = {
  salary: message('{payee} collects a salary of {sum} at {place}.'),
  goBonus: message('{payee} collects a bonus of {sum} for stopping on {place}.'),
  pot: message('{payee} takes the pot of {sum}.'),
  rent: message('{payer} pays {payee} {sum} rent for {place}.'),
  tax: message('{payer} pays {sum} {place} {to, select, pot {to the Free Parking pot} other {to the bank}}.'),
  card: message(
    '{payer} pays {sum} {to, select, bank {to the bank} pot {to the Free Parking pot} other {to {payee}}}.',
  ),
  fine: message(
    '{payer} pays a fine of {sum} {to, select, pot {to the Free Parking pot} other {to the bank}}.',
  ),
  repairs: message('{payer} pays {sum} to the bank for repairs.'),
  bail: message('{payer} pays {sum} bail {to, select, pot {to the Free Parking pot} other {to the bank}}.'),
  interest: message('{payer} pays the bank {sum} interest on mortgages taken over.'),
  purchase: message('{payer} buys {place} for {sum}.'),
  auction: message('{payer} wins {place} at auction for {sum}.'),
  build: message('{payer} builds on {place} for {sum}: now {buildings}.'),
  unbuild: message('{payee} sells from {place} for {sum}: now {buildings}.'),
  mortgage: message('{payee} mortgages {place} for {sum}.'),
  unmortgage: message('{payer} repays the mortgage on {place} with {sum}.'),
  sell: message('{payee} sells {place} to the bank for {sum}.'),
  trade: message('{payer} pays {payee} {sum} in the trade.'),
  liquidation: message('The bank raises {sum} from the estate of {payee}.'),
  bankruptcy: message(
    '{payer} hands a last {sum} {to, select, bank {to the bank} pot {to the Free Parking pot} other {to {payee}}}.',
  ),
  retirement: message('{payer} returns {sum} to the bank.'),
};

function describePayment(language: Language, table: Table, payment: Payment): string {
  const { t } = language;
  const { reason, from, to, amount, square, step = 0 } = payment;
  const sum = money(language, table.board, amount);
  if (reason === 'card' && from === BANK)
    return t('{payee} collects {sum} from the bank.', { payee: partyName(language, table, to), sum });
  return PAYMENTS[reason](language, {
    ...payeeValues(language, table, to),
    payer: partyName(language, table, from),
    sum,
    place: placeName(table.board, square),
    buildings: describeStep(language, table, step),
  });
}

const FREED_BY = {
  bail: message('{name} leaves jail on bail.'),
  card: message('{name} leaves jail with a jail card.'),
  double: message('{name} leaves jail with a double.'),
  time: message('{name} leaves jail with time served.'),
};

function describeStay({ t }: Language, table: Table, name: string, turns: number): string {
  if (turns === 0) return t('{name} stays in jail.', { name });
  return table.rules.jail === 'wait'
    ? t('{name} misses a turn in jail ({turns} of {most}).', { name, turns, most: TURNS_MISSED_IN_JAIL })
    : t('{name} throws no double ({turns} of {most} tries).', { name, turns, most: ROLLS_ALLOWED_IN_JAIL });
}

function offerValues(language: Language, table: Table, { from, to, give, get }: Offer): Values {
  return {
    proposer: partyName(language, table, from),
    partner: partyName(language, table, to),
    offered: describeBundle(language, table, give),
    asked: describeBundle(language, table, get),
  };
}

/** Only the names, board and rules of `table` are read. */
export function wordEvent(language: Language, table: Table, event: GameEvent): string | null {
  const { t } = language;
  const { board } = table;
  const name = 'seat' in event ? partyName(language, table, event.seat) : '';
  const place = 'square' in event ? placeName(board, event.square) : '';
  const terms = 'offer' in event ? offerValues(language, table, event.offer) : {};
  switch (event.type) {
    case 'paid':
      return describePayment(language, table, event);
    case 'turnStarted':
    case 'moved':
      return null;
    case 'rolled': {
      const [first, second] = event.dice;
      return first === second
        ? t('{name} rolls a double {first}.', { name, first })
        : t('{name} rolls {first} and {second}.', { name, first, second });
    }
    case 'landed':
      return t('{name} lands on {place}.', { name, place });
    case 'cardDrawn':
      return t('{name} draws {deck}: {card}', {
        name,
        deck: isolated(deckNameOf(board, event.deck)),
        card: quoteCard(language, board.decks[event.deck][event.card], board),
      });
    case 'notOffered':
      return event.cause === 'firstLap'
        ? t('{name} cannot buy before passing Go.', { name })
        : t('{name} cannot afford {place}.', { name, place });
    case 'declined':
      return event.timedOut
        ? t('{name} runs out of time, and so passes on {place}.', { name, place })
        : t('{name} passes on {place}.', { name, place });
    case 'rentWaived':
      return event.cause === 'mortgaged'
        ? t('No rent is due: {place} is mortgaged.', { place })
        : t('No rent is due: the owner is in jail.');
    case 'auctionOpened':
      return t('{place} goes to auction, from {sum}.', { place, sum: money(language, board, event.least) });
    case 'bid':
      return t('{name} bids {sum}.', { name, sum: money(language, board, event.amount) });
    case 'leftAuction':
      if (event.cause === 'timedOut') return t('{name} runs out of time, and so passes.', { name });
      return event.cause === 'passed'
        ? t('{name} passes.', { name })
        : t('{name} cannot afford to bid.', { name });
    case 'unsold':
      return event.cause === 'noBids'
        ? t('{place} stays with the bank: nobody bid.', { place })
        : t('{place} stays with the bank: an auction needs two bidders.', { place });
    case 'jailed':
      return event.cause === 'doubles'
        ? t('{name} goes to jail for a third double.', { name })
        : t('{name} is sent to jail.', { name });
    case 'turnMissed':
      return t(
        '{left, plural, =0 {{name} misses a turn.} other {{name} misses a turn, with # more to miss.}}',
        { name, left: event.left },
      );
    case 'stayedInJail':
      return describeStay(language, table, name, event.turns);
    case 'freed':
      return FREED_BY[event.by](language, { name });
    case 'debtOpened': {
      const { from, to, amount } = event.charge;
      return t(
        '{payer} owes {to, select, bank {the bank} pot {the Free Parking pot} other {{payee}}} {sum}, and is short of cash.',
        {
          ...payeeValues(language, table, to),
          payer: partyName(language, table, from),
          sum: money(language, board, amount),
        },
      );
    }
    case 'offered':
      return event.counter
        ? t('{proposer} counters, and offers {offered} to {partner} for {asked}.', terms)
        : t('{proposer} offers {offered} to {partner} for {asked}.', terms);
    case 'traded':
      return t('{partner} accepts, and gives {asked} to {proposer} for {offered}.', terms);
    case 'offerRejected':
      return t('{partner} turns the offer down.', terms);
    case 'left':
      return [
        event.status === 'bankrupt' ? t('{name} is bankrupt.', { name }) : t('{name} retires.', { name }),
        t(
          'Any deeds go {to, select, bank {to the bank} other {to {payee}}}.',
          payeeValues(language, table, event.heir),
        ),
      ].join(' ');
    case 'timeUp':
      return t('Time is up. This round is the last.');
    case 'gameOver': {
      const winners = event.winners.map((seat) => partyName(language, table, seat));
      const values = { count: winners.length, names: listed(language, winners) };
      return t('{count, plural, one {{names} wins the game.} other {{names} share the win.}}', values);
    }
  }
}
