// What a character says unasked. No generator is used, so talk never changes a game.

import { worthOf, type GameEvent, type Table } from '@property-tycoon/engine';
import { completesGroup, isFlattery, type RemarkValues } from '@property-tycoon/engine/cast';
import {
  hotelStep,
  isInGame,
  layoutOf,
  milestonesOf,
  rivalsOf,
  type Payment,
} from '@property-tycoon/engine/rules';
import { isSale, type Entry } from '../shared/log';
import { VOICES, type AsideRemark } from '../shared/words/remarks';
import type { AsideCode } from '../shared/words/voices/voice';
import { takeLine, type Speaker } from './lines';

/** A character keeps quiet for this many rounds after speaking, but for the occasions below. */
const QUIET_ROUNDS = 3;
const UNMISSABLE: AsideCode[] = [
  'groupCompleted',
  'avenged',
  'repaid',
  'ruined',
  'bankrupt',
  'won',
  'cheered',
  'flattered',
  'taunted',
];
/** A rent is big if it is this share of the payer's worth, and half the price of an average deed. */
const BIG_RENT = 0.1;
/** Grudges are read from this much of the log, some two hundred turns, and so last through a save. */
const MEMORY = 2000;

type Cue = RemarkValues & { code: AsideCode };

function onNewDeeds(seat: number, event: GameEvent, table: Table): Cue | undefined {
  const groups = milestonesOf(event, table);
  const own = groups.find((group) => group.seat === seat);
  if (own) return { code: 'groupCompleted', group: own.squares[0] };
  return groups[0] && { code: 'rivalGroup', who: groups[0].seat, group: groups[0].squares[0] };
}

function onSale({ seat, mind }: Speaker, sale: Payment, table: Table): Cue | undefined {
  const { from, reason, square } = sale;
  if (from !== seat && completesGroup(table, seat, square))
    return { code: 'blocked', who: from, deed: square };
  if (from !== seat && reason === 'auction' && mind.biddingFor === square)
    return { code: 'outbid', who: from, deed: square };
  return onNewDeeds(seat, sale, table);
}

function onPayment(speaker: Speaker, payment: Payment, table: Table): Cue | undefined {
  const { from, to, amount, reason, square: deed, step } = payment;
  const { seat } = speaker;
  if (isSale(payment)) return onSale(speaker, payment, table);
  if (reason === 'build' && from === seat && step === hotelStep(table)) return { code: 'hotel', deed };
  if (reason !== 'rent' || (from !== seat && to !== seat)) return undefined;
  if (amount < Math.max(layoutOf(table.board).averagePrice / 2, (worthOf(table, from) + amount) * BIG_RENT))
    return undefined;
  return from === seat
    ? { code: 'rentPaid', who: to, amount, deed }
    : { code: 'rentReceived', who: from, amount, deed };
}

function cueFor(speaker: Speaker, event: GameEvent, table: Table): Cue | undefined {
  const { seat } = speaker;
  if (event.type === 'left' && event.seat === seat) {
    if (event.status !== 'bankrupt') return undefined;
    const creditor = table.decision.kind === 'debt' ? table.decision.charge.to : event.heir;
    return creditor >= 0 ? { code: 'ruined', who: creditor } : { code: 'bankrupt' };
  }
  if (!isInGame(table.players[seat])) return undefined;
  if (event.type === 'paid') return onPayment(speaker, event, table);
  if (event.type === 'jailed' && event.seat === seat) return { code: 'jailed' };
  if (event.type === 'gameOver' && event.winners.includes(seat)) return { code: 'won' };
  if (event.type === 'left' && rivalsOf(table, seat).length > 0) return { code: 'rivalOut', who: event.seat };
  // Those who made a deal have had their say on it.
  if (event.type === 'traded' && event.offer.from !== seat && event.offer.to !== seat)
    return onNewDeeds(seat, event, table);
  return undefined;
}

/** The last rent that `seat` paid to `rival` which came to half the price of an average deed. */
function stingFrom(log: Entry[], { board }: Table, seat: number, rival: number): Payment | undefined {
  return log
    .slice(-MEMORY)
    .filter((entry) => entry.type === 'paid')
    .findLast(
      ({ reason, from, to, amount }) =>
        reason === 'rent' && from === seat && to === rival && amount >= layoutOf(board).averagePrice / 2,
    );
}

/** A deed that `rival` still holds, having refused it to `seat`, outbid them for it, or bought it from under their group. */
function deedWithheld(log: Entry[], table: Table, seat: number, rival: number): number | undefined {
  const withheld: number[] = [];
  let hasBid = false;
  for (const entry of log.slice(-MEMORY)) {
    if (entry.type === 'auctionOpened') hasBid = false;
    if (entry.type === 'bid' && entry.seat === seat) hasBid = true;
    if (entry.type === 'offerRejected' && entry.offer.from === seat && entry.offer.to === rival)
      withheld.push(...entry.offer.get.deeds);
    if (entry.type !== 'paid' || entry.from !== rival) continue;
    const { reason, square } = entry;
    const isBlock = isSale(entry) && completesGroup(table, seat, square);
    if (isBlock || (reason === 'auction' && hasBid)) withheld.push(square);
  }
  return withheld.findLast((square) => table.owners[square] === rival);
}

/** The old scores that an event brings to mind. */
function scoresRecalled(
  { seat }: Speaker,
  cue: Cue | undefined,
  event: GameEvent,
  table: Table,
  log: Entry[],
): Cue[] {
  const sting = (code: AsideCode, who: number): Cue[] => {
    const paid = stingFrom(log, table, seat, who);
    return paid ? [{ code, who, deed: paid.square, amount: paid.amount }] : [];
  };
  const withheld = (code: AsideCode, who: number): Cue[] => {
    const deed = deedWithheld(log, table, seat, who);
    return deed === undefined ? [] : [{ code, who, deed }];
  };
  if (cue?.code === 'rentPaid') return sting('stungAgain', cue.who!);
  if (cue?.code === 'rentReceived') return [...sting('avenged', cue.who!), ...withheld('repaid', cue.who!)];
  const isRivalJailed = event.type === 'jailed' && event.seat !== seat && isInGame(table.players[seat]);
  return isRivalJailed ? withheld('gloats', event.seat) : [];
}

function speak({ character, mind }: Speaker, cue: Cue, table: Table, seed: number): AsideRemark | undefined {
  const last = mind.spoken?.round ?? 0;
  if (last > 0 && table.round < last + QUIET_ROUNDS && !UNMISSABLE.includes(cue.code)) return undefined;
  const line = takeLine(mind, VOICES[character].asides[cue.code], cue, table, seed);
  if (line === undefined) return undefined;
  mind.spoken!.round = table.round;
  return { ...cue, line };
}

/**
 * What one of the speakers, at most, says of an event that follows `log`. Ask before the minds `observe` it. An old
 * score comes first, then whoever the event touches, then an onlooker. Among equals it is whoever has been quiet longest.
 */
export function asideOn(
  speakers: Speaker[],
  event: GameEvent,
  table: Table,
  seed: number,
  log: Entry[],
): { seat: number; remark: AsideRemark } | undefined {
  const lastSpoke = ({ mind }: Speaker): number => mind.spoken?.round ?? 0;
  const cued = speakers
    .flatMap((speaker) => {
      const cue = cueFor(speaker, event, table);
      const looksOn = cue?.code === 'rivalGroup' || cue?.code === 'rivalOut';
      return [
        ...scoresRecalled(speaker, cue, event, table, log).map((score) => ({ speaker, cue: score, rank: 0 })),
        ...(cue ? [{ speaker, cue, rank: looksOn ? 2 : 1 }] : []),
      ];
    })
    .sort((one, other) => one.rank - other.rank || lastSpoke(one.speaker) - lastSpoke(other.speaker));
  for (const { speaker, cue } of cued) {
    const remark = speak(speaker, cue, table, seed);
    if (remark) return { seat: speaker.seat, remark };
  }
  return undefined;
}

export function asideOnGesture(
  speaker: Speaker,
  gesture: 'cheer' | 'taunt',
  table: Table,
  seed: number,
): AsideRemark | undefined {
  const heard = gesture === 'cheer' ? 'cheered' : 'taunted';
  return speak(
    speaker,
    { code: isFlattery(speaker.mind, gesture, table) ? 'flattered' : heard },
    table,
    seed,
  );
}
