// Which state of the chart each of the engine's events and decisions belongs to.

import type { Decision } from '@property-tycoon/engine';
import type { PaymentReason } from '@property-tycoon/engine/rules';
import type { Beat } from '../shared/log';
import type { Stage } from '../shared/view';
import { beatOnShow, type Session } from './session';

export type Scene = Exclude<Stage, 'AUCTION'> | `AUCTION.${'bidding' | 'sold' | 'unsold'}`;

const DECISION_SCENES: Record<Decision['kind'], Scene> = {
  roll: 'ROLL',
  buy: 'BUY',
  bid: 'AUCTION.bidding',
  choice: 'ACTION_PENDING',
  debt: 'ACTION_PENDING',
  jail: 'JAIL_CHOICE',
  trade: 'TRADE',
  end: 'DEVELOPMENT',
  over: 'GAME_OVER',
};

// What has a null is shown in whatever state the game is in.

const PAYMENT_SCENES: Record<PaymentReason, Scene | null> = {
  salary: 'MOVING',
  goBonus: 'MOVING',
  pot: 'LANDED',
  purchase: 'ACTION_PENDING',
  rent: 'ACTION_PENDING',
  tax: 'ACTION_PENDING',
  card: 'ACTION_PENDING',
  fine: 'ACTION_PENDING',
  repairs: 'ACTION_PENDING',
  bail: 'JAIL_CHOICE',
  auction: 'AUCTION.sold',
  trade: 'TRADE',
  liquidation: 'BANKRUPT',
  bankruptcy: 'BANKRUPT',
  retirement: 'BANKRUPT',
  // It follows a trade, an inheritance or a debt.
  interest: null,
  build: null,
  unbuild: null,
  mortgage: null,
  unmortgage: null,
  sell: null,
};

const EVENT_SCENES: Record<Exclude<Beat['type'], 'paid'>, Scene | null> = {
  turnStarted: 'ROLL',
  turnMissed: 'ROLL',
  rolled: 'DICE_ANIMATION',
  moved: 'MOVING',
  landed: 'LANDED',
  notOffered: 'LANDED',
  rentWaived: 'LANDED',
  cardDrawn: 'CARD_DRAW',
  declined: 'AUCTION.bidding',
  auctionOpened: 'AUCTION.bidding',
  bid: 'AUCTION.bidding',
  leftAuction: 'AUCTION.bidding',
  unsold: 'AUCTION.unsold',
  jailed: 'JAIL_CHOICE',
  stayedInJail: 'JAIL_CHOICE',
  freed: 'JAIL_CHOICE',
  debtOpened: 'ACTION_PENDING',
  offered: 'TRADE',
  traded: 'TRADE',
  offerRejected: 'TRADE',
  left: 'BANKRUPT',
  gameOver: 'GAME_OVER',
  timeUp: null,
  milestone: null,
};

export function stageOf(scene: Scene): Stage {
  return scene.split('.')[0] as Stage;
}

/** Every stage that something belongs to, and so every stage at which a saved game can stand. */
export const RESUMED_STAGES = [
  ...new Set(
    [DECISION_SCENES, EVENT_SCENES]
      .flatMap(Object.values<Scene | null>)
      .flatMap((scene) => (scene ? stageOf(scene) : [])),
  ),
];

export function sceneOf(event: Beat): Scene | null {
  return event.type === 'paid' ? PAYMENT_SCENES[event.reason] : EVENT_SCENES[event.type];
}

/** The scene of whatever is still to be shown, or else of the open decision. */
export function dueScene(session: Session): Scene | null {
  const beat = beatOnShow(session);
  return beat ? sceneOf(beat) : DECISION_SCENES[session.game.table.decision.kind];
}

const POPUPS: Beat['type'][] = ['jailed', 'offered', 'traded', 'offerRejected', 'left'];

/** Whether an event interrupts its scene with a message. */
export function isPopup(event: Beat): boolean {
  return event.type === 'paid'
    ? event.reason === 'rent' || event.reason === 'tax'
    : POPUPS.includes(event.type);
}
