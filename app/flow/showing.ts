// How the beat on show is put to the table: left up until a person dismisses it, played for a while, or passed at once.

import { isEstateAction } from '@property-tycoon/engine/rules';
import { lapCanBeSkipped } from '../shared/first-lap';
import { isLesson, LEARNER } from '../shared/lesson';
import { isHugeRent, type Beat } from '../shared/log';
import { stillOnShow, type Playing, type Still } from './advance';
import { beatOnShow, isPerson } from './session';

type Showing = Playing & { preferences: { autoEndTurn: boolean }; skipsLap: boolean };

function concerned(beat: Beat, { action, table }: Still): number | null {
  if (beat.type === 'paid') {
    const unannounced = action.type !== 'pay' && (beat.reason === 'rent' || beat.reason === 'tax');
    return unannounced ? beat.from : null;
  }
  // A choice shows its card for as long as it is open.
  if (beat.type === 'cardDrawn')
    return table.board.decks[beat.deck][beat.card].effect.kind === 'fineOrDraw' ? null : beat.seat;
  if (beat.type === 'traded' || beat.type === 'offerRejected') return beat.offer.from;
  return beat.type === 'left' && beat.status === 'bankrupt' ? beat.seat : null;
}

export function isImmediate(playing: Playing): boolean {
  const { session } = playing;
  const beat = beatOnShow(session)!;
  const { action, before } = stillOnShow(playing)!;
  const { decision } = before.table;
  const byPerson = isPerson(session, decision.seat);
  if (beat.type === 'milestone') return false;
  // A person's debt is put to them next.
  if (beat.type === 'debtOpened') return isPerson(session, beat.charge.from);
  if (beat.type === 'bid' || beat.type === 'leftAuction')
    return decision.kind === 'bid' && !decision.auction.bidders.some((seat) => isPerson(session, seat));
  if (beat.type === 'offered') return isPerson(session, beat.offer.to);
  if (beat.type === 'traded' || beat.type === 'offerRejected') return byPerson;
  // A person at work on their estate should never wait between clicks.
  return action.type === 'time' || (byPerson && isEstateAction(action));
}

/** In the lesson Alf has a word to say on each of these, whomever it befalls. */
function isTaught({ session }: Playing, beat: Beat): boolean {
  const isRent = beat.type === 'paid' && beat.reason === 'rent';
  return isLesson(session.setup) && (isRent || beat.type === 'cardDrawn' || beat.type === 'left');
}

function personConcerned(playing: Playing): number | null {
  const beat = beatOnShow(playing.session)!;
  const seat = isTaught(playing, beat) ? LEARNER : concerned(beat, stillOnShow(playing)!);
  return isPerson(playing.session, seat) && !isImmediate(playing) ? seat : null;
}

/** Where turns end by themselves, so does the notice of a person's everyday rent or tax. */
export function isGlancedAt(showing: Showing): boolean {
  const beat = beatOnShow(showing.session)!;
  const isEveryday =
    beat.type === 'paid' && !isHugeRent(beat, showing.session.game.table) && !isTaught(showing, beat);
  return showing.preferences.autoEndTurn && isEveryday && personConcerned(showing) !== null;
}

/** The person who must read the beat on show before play goes on, if there is one. */
export function readerOf(showing: Showing): number | null {
  const isSkipped = showing.skipsLap && lapCanBeSkipped(showing.session.setup, stillOnShow(showing)!.table);
  return isSkipped || isGlancedAt(showing) ? null : personConcerned(showing);
}
