// What Alf says in the lesson. It all follows from the position and the log, so nothing that the learner does can lose his place.

import { meansOf, refusalOf, type Table } from '@property-tycoon/engine';
import { leastBid, type Payment } from '@property-tycoon/engine/rules';
import { t } from '../../../app/shared/language';
import { LEARNER, SITE, TEACHER } from '../../../app/shared/lesson';
import type { Beat, Entry } from '../../../app/shared/log';
import type { GameView } from '../../../app/shared/view';
import { money, placeName } from '../../../app/shared/words/phrases';
import { isAtDesk } from '../../input/device';
import type { OpenPanel, TradeDraft } from '../common/panels';
import { atTurnsEnd, inEstate, inTrade, type Cue } from './tasks';

function onRent(table: Table, { from, square }: Payment): Cue {
  if (from === LEARNER)
    return {
      line: t(
        'That one’s mine, so you pay me rent. The badge on a square shows whose it is, and what it charges.',
      ),
      note: t('Stations charge more for each one that their owner has.'),
    };
  if (table.buildings[square] > 1) return { line: t('There go my savings. One more like that will do it.') };
  if (table.buildings[square] > 0)
    return { line: t('Ouch! That’s what houses do to a rent. A few more like that and I’m finished.') };
  return table.board.squares[square].kind === 'station'
    ? { line: t('Your station, so more rent for you. Still, the bank paid me my salary as I passed Go.') }
    : {
        line: t('I’ve landed on your street, so I pay you rent. That’s how you drain a rival’s cash.'),
        note: t(
          'Beside the board is our cash, and a little card for each deed, with dashes for the rest of its group.',
        ),
      };
}

function onBeat(table: Table, beat: Beat): Cue | null {
  if (beat.type === 'paid' && beat.reason === 'rent') return onRent(table, beat);
  if (beat.type === 'cardDrawn') {
    if (beat.seat === LEARNER)
      return {
        line: t('On Opportunity Knocks or Pot Luck you draw a card. Some pay, some cost, and some move you.'),
      };
    return table.board.decks[beat.deck][beat.card].effect.kind === 'back'
      ? { line: t('And I thought I was safely past the orange streets…') }
      : { line: t('A card for me, and off I go round the board.') };
  }
  if (beat.type === 'traded')
    return { line: t('Pleasure doing business. Other rivals will drive a harder bargain.') };
  if (beat.type === 'offerRejected')
    return { line: t('Hang on to your orange streets. You’ll want all three.') };
  if (beat.type === 'milestone' && beat.kind === 'group') return { line: t('All three! Now you can build.') };
  if (beat.type === 'left' && beat.seat === TEACHER)
    return {
      line: t(
        'I can’t pay that rent, even with everything sold. That’s bankruptcy: I’m out, and the last one left wins. That’s you!',
      ),
    };
  return null;
}

function onAuction({ table, auction, asking }: GameView, square: number): Cue {
  const { decision } = table;
  const isShort =
    asking === LEARNER &&
    decision.kind === 'bid' &&
    leastBid(table, decision.auction) > table.players[LEARNER].cash;
  if (isShort || !SITE.includes(square))
    return { line: t('You can let this one go. Press Pass to drop out of the auction.'), target: 'pass' };
  if (auction?.bids[TEACHER] !== undefined && auction.bids[LEARNER] !== undefined)
    return {
      line: t('I’ve topped your bid, but that’s my limit. Bid once more, and it’s yours.'),
      note: t(
        'Or set a sum of your own: “Bid” offers it at once, and “Bid up to” keeps bidding as far as that.',
      ),
      target: 'bid',
    };
  return {
    line: t(
      'A deed that isn’t bought goes to auction, and the highest bid wins. It’s orange, so put in a bid.',
    ),
    note: isAtDesk()
      ? t('It starts at half price, so you may get a bargain. “Pass”, or its key N, drops you out for good.')
      : t('It starts at half price, so you may get a bargain. “Pass” drops you out for good.'),
    target: 'bid',
  };
}

function beforeThrow({ round, doubles, rules }: Table): Omit<Cue, 'target'> {
  if (doubles > 0)
    return {
      line: t(
        'Both dice alike is a double, so you roll again. And you’ve had your salary, as you do each time round at Go.',
      ),
      note: t('Three doubles in a row would send you to jail.'),
    };
  const rounds = [
    {
      line: t(
        'The aim: buy streets and charge rent, until your rivals can’t pay and go bankrupt. Today that’s me! Press Roll to move your boot.',
      ),
      note: t('Nothing is timed. I’ve given you a station to start with, and we’ll come to Build and Trade.'),
    },
    {
      line: t(
        'Streets of one colour make a group. Get all three orange ones, and you can build houses. Roll on!',
      ),
      note: t(
        'A gold tag marks a prize in reach, such as a street of your group. A red one marks a danger. Its number is the throw that takes you there.',
      ),
    },
    {
      line: t(
        'Your roll. Have a look at your worth, under your name: that’s your cash, deeds and houses together.',
      ),
      note: t('The crown marks the greater worth, which wins if we’re both still here after round {last}.', {
        last: rules.roundLimit ?? 0,
      }),
    },
    {
      line: t('Your roll. Mind the red tags: a tax square charges whoever lands on it.'),
      note: t(
        'Choose any square to see what it does. While a rival moves, “Skip to my turn” hurries them along.',
      ),
    },
    {
      line: t('I’m in the thick of the orange streets. Roll, and then we’ll see about finishing me off.'),
      note: t('Above the players are Pause, the speed, and Menu, for the rules, saving and leaving.'),
    },
  ];
  return (
    rounds.at(round - 1) ?? { line: t('I’m still standing, and I’ll be round your way again. Your roll.') }
  );
}

function afterLostAuction(log: Entry[]): Pick<Cue, 'note'> {
  const latest = log.findLast(({ type }) => type === 'paid' || type === 'rolled');
  const isLost = latest?.type === 'paid' && latest.reason === 'auction' && latest.from === TEACHER;
  return isLost && SITE.includes(latest.square)
    ? {
        note: t(
          'That auction went to me. No harm done: I’ll sell you the street, or “Take back” lets you bid again.',
        ),
      }
    : {};
}

function atQuestion(view: GameView, log: Entry[]): Cue | null {
  const { table } = view;
  const { decision, board } = table;
  switch (decision.kind) {
    case 'roll':
      return { ...beforeThrow(table), target: 'roll', ...afterLostAuction(log) };
    case 'end':
      return { ...atTurnsEnd(view, log), ...afterLostAuction(log) };
    case 'buy':
      return refusalOf(table, { type: 'buy' })
        ? { line: t('You haven’t the cash for it. Press Pass.'), target: 'pass' }
        : {
            line: t('Nobody owns {place} yet. Buy it, and whoever lands here must pay you rent.', {
              place: placeName(board, decision.square),
            }),
            note: t(
              'This card is its deed. It lists the rents, and the mortgage: what the bank would lend on it.',
            ),
            target: 'buy',
          };
    case 'trade':
      return {
        line: t('Not quite, so here’s my counter-offer. Press Accept, and it’s a deal.'),
        note: t('“Counter-offer” lets you change it, and “Reject” turns it down.'),
        target: 'accept',
      };
    case 'debt':
      return meansOf(table, LEARNER) < decision.charge.amount
        ? {
            line: t(
              'You can’t pay, even with everything sold, so you’re bankrupt. Never mind: we can start again.',
            ),
            target: 'bankrupt',
          }
        : {
            line: t(
              'You owe {sum}. When cash runs short, the game suggests what to mortgage or sell. Agree to it, and pay.',
              { sum: money(board, decision.charge.amount) },
            ),
            note: t('A mortgaged deed stays yours, but earns no rent until you repay the loan.'),
            target: 'pay',
          };
    case 'bid':
    case 'choice':
    case 'jail':
    case 'over':
      return null;
  }
}

export function cueFor(
  view: GameView,
  log: Entry[],
  panel: OpenPanel | null,
  draft?: TradeDraft,
): Cue | null {
  const { table, beat, auction, awaited, paused } = view;
  if (paused || panel?.kind === 'retire' || view.setup.seats[LEARNER].playedBy !== 'person') return null;
  if (panel?.kind === 'estate' && (!beat || beat.event.type === 'paid')) return inEstate(table, panel);
  if (draft) return inTrade(view, draft);
  if (auction && !auction.outcome) return onAuction(view, auction.square);
  const cue = beat
    ? (beat.held || beat.event.type === 'milestone') && onBeat(table, beat.event)
    : awaited === LEARNER && atQuestion(view, log);
  return cue ? { ...cue, ...(beat?.held && { target: 'proceed' }) } : null;
}
