// What people say to the computers between moves: a cheer, a taunt, or a question about a price.

import { react } from '@property-tycoon/engine/computer';
import type { Offer } from '@property-tycoon/engine';
import { askPrice, heedsGesture, patienceWith } from '@property-tycoon/engine/cast';
import type { OfferAction } from '@property-tycoon/engine/rules';
import { priceRefusal } from '../shared/cast';
import type { GameView } from '../shared/view';
import { asideOnGesture } from './asides';
import { awaitedSeat, decisionContextOf, shownEventCount, type FlowContext } from './context';
import { moodsOf, speakersOf, type Session } from './session';

export function mayGesture({ setup, minds, game }: Session, seat: number): boolean {
  const mind = minds.at(seat);
  return setup.moods && Boolean(mind && heedsGesture(mind, game.table));
}

export function withGesture(session: Session, seat: number, gesture: 'cheer' | 'taunt'): Session {
  const { setup, game, beats, seed } = session;
  const minds = structuredClone(session.minds);
  const speaker = speakersOf({ setup, minds }).find((each) => each.seat === seat)!;
  const remark = asideOnGesture(speaker, gesture, game.table, seed);
  react(speaker.mind, gesture, game.table);
  const aside = remark ? [{ seat, remark, event: shownEventCount(session) }] : [];
  return {
    ...session,
    minds,
    asides: [...session.asides.filter(({ event }) => event > shownEventCount(session)), ...aside],
    beats: beats.map((beat) => ({
      ...beat,
      moods: beat.moods.with(seat, moodsOf({ setup, minds }, beat.table)[seat]),
    })),
  };
}

export function mayAskPrice({ minds, game }: Session, offer: OfferAction): boolean {
  return Boolean(minds.at(offer.to)) && priceRefusal(game.table, offer) === null;
}

export function withQuote(context: FlowContext, { to, give, get }: OfferAction): Partial<FlowContext> {
  const { session } = context;
  const mind = structuredClone(session.minds[to]!);
  const offer: Offer = { from: awaitedSeat(context)!, to, give, get };
  const quote = askPrice(session.game.table, offer, mind, decisionContextOf(context));
  return { session: { ...session, minds: session.minds.with(to, mind) }, quote };
}

export function talkOf({ session, quote }: FlowContext): Pick<GameView, 'aside' | 'quote' | 'manners'> {
  const { table } = session.game;
  return {
    aside: session.asides.findLast(({ event }) => event <= shownEventCount(session)) ?? null,
    quote,
    manners: session.minds.map(
      (mind, seat) =>
        mind && {
          heedsGesture: mayGesture(session, seat),
          patience: table.players.map((_, person) => patienceWith(mind, table, person)),
        },
    ),
  };
}
