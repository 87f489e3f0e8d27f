import type { GameEvent, Payment } from '../model/event';
import { BANK, POT, type Bundle, type Party, type Table } from '../model/game';
import { ROLLS_ALLOWED_IN_JAIL, TURNS_MISSED_IN_JAIL } from '../rules/jail';
import { hotelStep } from '../rules/property';
import { counted, isolated, listed, money } from './phrases';

export function partyName(table: Table, party: Party): string {
  if (party === BANK) return 'the bank';
  return party === POT ? 'the Free Parking pot' : isolated(table.players[party].name);
}

export function describeBundle(table: Table, { deeds, cash, jailCards = 0 }: Bundle): string {
  const items = deeds.map((square) => isolated(table.board.squares[square].name));
  if (jailCards > 0) items.push(jailCards === 1 ? 'a jail card' : counted(jailCards, 'jail card'));
  return listed(cash > 0 ? [...items, money(table.board, cash)] : items) || 'nothing';
}

/** "a hotel", "2 houses" or "no buildings". */
export function describeStep(table: Table, step: number): string {
  if (step === 0) return 'no buildings';
  return step === hotelStep(table) ? 'a hotel' : counted(step, 'house');
}

function describePayment(table: Table, payment: Payment): string {
  const payer = partyName(table, payment.from);
  const payee = partyName(table, payment.to);
  const sum = money(table.board, payment.amount);
  const place = isolated(table.board.squares[payment.square].name);
  switch (payment.reason) {
    case 'salary':
      return `${payee} collects a salary of ${sum} at ${place}.`;
    case 'goBonus':
      return `${payee} collects a bonus of ${sum} for stopping on ${place}.`;
    case 'pot':
      return `${payee} takes the pot of ${sum}.`;
    case 'rent':
      return `${payer} pays ${payee} ${sum} rent for ${place}.`;
    case 'tax':
      return `${payer} pays ${sum} ${place} to ${payee}.`;
    case 'card':
      return payment.from === BANK
        ? `${payee} collects ${sum} from the bank.`
        : `${payer} pays ${sum} to ${payee}.`;
    case 'fine':
      return `${payer} pays a fine of ${sum} to ${payee}.`;
    case 'repairs':
      return `${payer} pays ${sum} to the bank for repairs.`;
    case 'bail':
      return `${payer} pays ${sum} bail to ${payee}.`;
    case 'interest':
      return `${payer} pays the bank ${sum} interest on mortgages taken over.`;
    case 'purchase':
      return `${payer} buys ${place} for ${sum}.`;
    case 'auction':
      return `${payer} wins ${place} at auction for ${sum}.`;
    case 'build':
      return `${payer} builds on ${place} for ${sum}: now ${describeStep(table, payment.step ?? 0)}.`;
    case 'unbuild':
      return `${payee} sells from ${place} for ${sum}: now ${describeStep(table, payment.step ?? 0)}.`;
    case 'mortgage':
      return `${payee} mortgages ${place} for ${sum}.`;
    case 'unmortgage':
      return `${payer} repays the mortgage on ${place} with ${sum}.`;
    case 'sell':
      return `${payee} sells ${place} to the bank for ${sum}.`;
    case 'trade':
      return `${payer} pays ${payee} ${sum} in the trade.`;
    case 'liquidation':
      return `The bank raises ${sum} from the estate of ${payee}.`;
    case 'bankruptcy':
      return `${payer} hands a last ${sum} to ${payee}.`;
    case 'retirement':
      return `${payer} returns ${sum} to the bank.`;
  }
}

const JAILED_FOR = {
  square: 'is sent to jail',
  card: 'is sent to jail',
  doubles: 'goes to jail for a third double',
};
const FREED_BY = {
  bail: 'on bail',
  card: 'with a jail card',
  double: 'with a double',
  time: 'with time served',
};

function describeStay(table: Table, name: string, turns: number): string {
  if (turns === 0) return `${name} stays in jail.`;
  return table.rules.jail === 'wait'
    ? `${name} misses a turn in jail (${turns} of ${TURNS_MISSED_IN_JAIL}).`
    : `${name} throws no double (${turns} of ${ROLLS_ALLOWED_IN_JAIL} tries).`;
}

/**
 * An event as a line of the log, or null if it needs none.
 * Only the names, board and rules of `table` are read, so any moment of the game will do.
 */
export function describeEvent(table: Table, event: GameEvent): string | null {
  const name = 'seat' in event ? partyName(table, event.seat) : '';
  const place = 'square' in event ? isolated(table.board.squares[event.square].name) : '';
  switch (event.type) {
    case 'paid':
      return describePayment(table, event);
    case 'turnStarted':
    case 'moved':
      return null;
    case 'rolled':
      return event.dice[0] === event.dice[1]
        ? `${name} rolls a double ${event.dice[0]}.`
        : `${name} rolls ${event.dice[0]} and ${event.dice[1]}.`;
    case 'landed':
      return `${name} lands on ${place}.`;
    case 'cardDrawn':
      return `${name} draws ${isolated(table.board.deckNames[event.deck])}: “${isolated(table.board.decks[event.deck][event.card].text)}”`;
    case 'notOffered':
      return event.cause === 'firstLap'
        ? `${name} cannot buy before passing Go.`
        : `${name} cannot afford ${place}.`;
    case 'declined':
      return event.timedOut
        ? `${name} runs out of time, and so passes on ${place}.`
        : `${name} passes on ${place}.`;
    case 'rentWaived':
      return `No rent is due: ${event.cause === 'mortgaged' ? `${place} is mortgaged` : 'the owner is in jail'}.`;
    case 'auctionOpened':
      return `${place} goes to auction, from ${money(table.board, event.least)}.`;
    case 'bid':
      return `${name} bids ${money(table.board, event.amount)}.`;
    case 'leftAuction':
      if (event.cause === 'timedOut') return `${name} runs out of time, and so passes.`;
      return event.cause === 'passed' ? `${name} passes.` : `${name} cannot afford to bid.`;
    case 'unsold':
      return `${place} stays with the bank: ${event.cause === 'noBids' ? 'nobody bid' : 'an auction needs two bidders'}.`;
    case 'jailed':
      return `${name} ${JAILED_FOR[event.cause]}.`;
    case 'turnMissed':
      return `${name} misses a turn${event.left > 0 ? `, with ${event.left} more to miss` : ''}.`;
    case 'stayedInJail':
      return describeStay(table, name, event.turns);
    case 'freed':
      return `${name} leaves jail ${FREED_BY[event.by]}.`;
    case 'debtOpened': {
      const { from, to, amount } = event.charge;
      return `${partyName(table, from)} owes ${partyName(table, to)} ${money(table.board, amount)}, and is short of cash.`;
    }
    case 'offered': {
      const { from, to, give, get } = event.offer;
      const verb = event.counter ? 'counters, and offers' : 'offers';
      return `${partyName(table, from)} ${verb} ${describeBundle(table, give)} to ${partyName(table, to)} for ${describeBundle(table, get)}.`;
    }
    case 'traded': {
      const { from, to, give, get } = event.offer;
      return `${partyName(table, to)} accepts, and gives ${describeBundle(table, get)} to ${partyName(table, from)} for ${describeBundle(table, give)}.`;
    }
    case 'offerRejected':
      return `${partyName(table, event.offer.to)} turns the offer down.`;
    case 'left':
      return `${name} ${event.status === 'bankrupt' ? 'is bankrupt' : 'retires'}. Any deeds go to ${partyName(table, event.heir)}.`;
    case 'timeUp':
      return 'Time is up. This round is the last.';
    case 'gameOver': {
      const winners = listed(event.winners.map((seat) => partyName(table, seat)));
      return event.winners.length === 1 ? `${winners} wins the game.` : `${winners} share the win.`;
    }
  }
}
