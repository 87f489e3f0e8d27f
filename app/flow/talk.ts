// What people say to the computers between moves: a cheer, a taunt, or a question about a price.

import { react } from '@property-tycoon/engine/computer';
import type { Offer } from '@property-tycoon/engine';
import { askPrice, heedsGesture, patienceWith } from '@property-tycoon/engine/cast';
import type { OfferAction } from '@property-tycoon/engine/rules';
import { priceRefusal } from '../shared/cast';
import { isLesson, TEACHER } from '../shared/lesson';
import type { GameView } from '../shared/view';
import { asideOnGesture } from './asides';
import { moodsOf, speakersOf, type Playing } from './advance';
import { awaitedSeat, decisionContextOf, type FlowContext } from './context';
import { voiced } from './lines';
import { withNote, type Session } from './session';
import { teachersQuote } from './teacher';

export function mayGesture({ setup, minds, game }: Session, seat: number): boolean {
  const mind = minds.at(seat);
  return setup.moods && Boolean(mind && heedsGesture(mind, game.table));
}

export function withGesture({ session, stills }: Playing, seat: number, gesture: 'cheer' | 'taunt'): Playing {
  const { setup, game, opening } = session;
  const minds = structuredClone(session.minds);
  const speaker = speakersOf({ setup, minds }).find((each) => each.seat === seat)!;
  const remark = asideOnGesture(speaker, gesture, game.table, opening.seed);
  react(speaker.mind, gesture, game.table);
  const moved = [...stills].map(([beat, still]) => {
    const moods = still.moods.with(seat, moodsOf({ setup, minds }, still.table)[seat]);
    return [beat, { ...still, moods }] as const;
  });
  return {
    session: { ...(remark ? withNote(session, { type: 'aside', seat, remark }) : session), minds },
    stills: new Map(moved),
  };
}

export function mayAskPrice({ minds, game }: Session, offer: OfferAction): boolean {
  return Boolean(minds.at(offer.to)) && priceRefusal(game.table, offer) === null;
}

export function withQuote(context: FlowContext, { to, give, get }: OfferAction): Partial<FlowContext> {
  const { session } = context;
  const { setup, game, opening } = session;
  const minds = structuredClone(session.minds);
  const offer: Offer = { from: awaitedSeat(context)!, to, give, get };
  const quote =
    isLesson(setup) && to === TEACHER
      ? teachersQuote(game.table, offer)
      : askPrice(game.table, offer, minds[to]!, decisionContextOf(context));
  const remark = voiced(speakersOf({ setup, minds }), to, quote.remark, game.table, opening.seed);
  return { session: { ...session, minds }, quote: { ...quote, remark } };
}

export function mannersOf(session: Session): GameView['manners'] {
  const { table } = session.game;
  return session.minds.map(
    (mind, seat) =>
      mind && {
        heedsGesture: mayGesture(session, seat),
        patience: table.players.map((_, person) => patienceWith(mind, table, person)),
      },
  );
}
