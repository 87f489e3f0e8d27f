// What a character says unasked. No generator is used, so talk never changes a game.

import { worthOf, type GameEvent, type Table } from '@property-tycoon/engine';
import { completesGroup, isFlattery, type RemarkValues } from '@property-tycoon/engine/cast';
import type { Character, Mind } from '@property-tycoon/engine/computer';
import {
  hotelStep,
  isInGame,
  layoutOf,
  milestonesOf,
  rivalsOf,
  type Payment,
} from '@property-tycoon/engine/rules';
import { VOICES, type AsideRemark } from '../shared/words/remarks';
import type { Occasion } from '../shared/words/voices/voice';

/** A character keeps quiet for this many rounds after speaking, but for the occasions below. */
const QUIET_ROUNDS = 3;
const UNMISSABLE: Occasion[] = [
  'groupCompleted',
  'ruined',
  'bankrupt',
  'won',
  'cheered',
  'flattered',
  'taunted',
];
/** A rent is big if it is this share of the payer's worth, and half the price of an average deed. */
const BIG_RENT = 0.1;

type Cue = RemarkValues & { code: Occasion };

export interface Speaker {
  seat: number;
  character: Character;
  mind: Mind;
}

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
  if (reason === 'purchase' || reason === 'auction') return onSale(speaker, payment, table);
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

/** The next line for the occasion, if one is left. The line that it starts from differs from game to game. */
function speak({ character, mind }: Speaker, cue: Cue, table: Table, seed: number): AsideRemark | undefined {
  const { round, occasions } = mind.spoken ?? { round: -QUIET_ROUNDS, occasions: [] };
  const lines = VOICES[character].asides[cue.code].length;
  const used = occasions.filter((occasion) => occasion === cue.code).length;
  if (used >= lines || (table.round < round + QUIET_ROUNDS && !UNMISSABLE.includes(cue.code)))
    return undefined;
  mind.spoken = { round: table.round, occasions: [...occasions, cue.code] };
  return { ...cue, line: (seed + used) % lines };
}

/**
 * What one of the speakers, at most, says of an event. Ask before the minds `observe` it. Whoever it touches comes
 * before an onlooker, and then whoever has been quiet longest.
 */
export function asideOn(
  speakers: Speaker[],
  event: GameEvent,
  table: Table,
  seed: number,
): { seat: number; remark: AsideRemark } | undefined {
  const looksOn = ({ code }: Cue): number => Number(code === 'rivalGroup' || code === 'rivalOut');
  const lastSpoke = ({ mind }: Speaker): number => mind.spoken?.round ?? 0;
  const cued = speakers
    .flatMap((speaker) => {
      const cue = cueFor(speaker, event, table);
      return cue ? [{ speaker, cue }] : [];
    })
    .sort(
      (one, other) =>
        looksOn(one.cue) - looksOn(other.cue) || lastSpoke(one.speaker) - lastSpoke(other.speaker),
    );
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
