// What the player has open at the table. None of it is part of the game.

import { ESTATE_ACTIONS, type Bundle, type EstateAction } from '@property-tycoon/engine/rules';
import { create } from 'zustand';
import { isEvent, type Beat } from '../../../app/shared/log';
import type { GameView } from '../../../app/shared/view';
import { useGameStore } from '../../state/game';

/** One side of an offer being drawn up, with its cash as typed. */
export interface TypedBundle extends Omit<Bundle, 'cash'> {
  cash: string;
}

export interface TradeDraft {
  from: number;
  to: number;
  give: TypedBundle;
  get: TypedBundle;
  /** Whether an offer has come to its author since, which a counter-offer should start from instead. */
  isAnswered?: boolean;
}

export type OpenPanel =
  { kind: 'estate'; seat: number; square?: number } | { kind: 'trade' } | { kind: 'retire' };

interface Panels {
  panel: OpenPanel | null;
  /** Whether that panel was opened over the trade form, which comes back when it closes. */
  overTrade: boolean;
  /** The player being pointed at. */
  pointedSeat: number | null;
  // Work in hand is kept here, so that it outlasts a pause, a dialog or a look at an estate.
  /** The latest offer that each person has drawn up, sent or not, until their own turn ends. */
  drafts: TradeDraft[];
  typedBid: string;
  /** The player's own way to raise a debt, if they have changed the suggested one. */
  ownPlan: EstateAction[] | null;
}

const NO_PANEL = { panel: null, overTrade: false };
const CLEAR: Panels = { ...NO_PANEL, pointedSeat: null, drafts: [], typedBid: '', ownPlan: null };

export const usePanels = create<Panels>(() => CLEAR);

export function openPanel(panel: OpenPanel): void {
  usePanels.setState((panels) => ({
    panel,
    overTrade: panel.kind !== 'trade' && (panels.overTrade || panels.panel?.kind === 'trade'),
  }));
}

export function closePanel(): void {
  usePanels.setState(({ overTrade }) => ({ panel: overTrade ? { kind: 'trade' } : null, overTrade: false }));
}

function draftsBut(seat: number): TradeDraft[] {
  return usePanels.getState().drafts.filter(({ from }) => from !== seat);
}

export function showDraft(draft: TradeDraft): void {
  const drafts = [{ ...draft, isAnswered: false }, ...draftsBut(draft.from)];
  usePanels.setState({ drafts, panel: { kind: 'trade' }, overTrade: false });
}

export function discardDraft({ from }: TradeDraft): void {
  usePanels.setState({ ...NO_PANEL, drafts: draftsBut(from) });
}

/** The draft in the trade form, while that is open. */
export function useOpenDraft(): TradeDraft | undefined {
  return usePanels(({ panel, drafts }) => (panel?.kind === 'trade' ? drafts.at(0) : undefined));
}

/** Whether the trade form holds deeds that this person put there, and would open with them. */
export function useHasDraft(seat: number | null): boolean {
  return usePanels(({ drafts }) =>
    drafts.some(({ from, give, get }) => from === seat && give.deeds.length + get.deeds.length > 0),
  );
}

/** Whether an event leaves the open question as it was. */
function leavesQuestion(event: Beat): boolean {
  return (
    event.type === 'timeUp' ||
    (event.type === 'milestone' && event.kind === 'hotel') ||
    (event.type === 'paid' && ESTATE_ACTIONS.some((type) => type === event.reason))
  );
}

/** Whether a person's own building is being shown, after which the same question comes back. */
export function isAtWork({ beat, setup, table }: GameView): boolean {
  return (
    beat !== null && leavesQuestion(beat.event) && setup.seats[table.decision.seat ?? 0].playedBy === 'person'
  );
}

function askedIn(view: GameView): number | null {
  return isAtWork(view) ? view.table.decision.seat : view.asking;
}

/** What is left of a draft after some events. */
function outlasting(draft: TradeDraft, events: Beat[], turnBefore: number): TradeDraft[] {
  const isOutdated = events.some((event) =>
    event.type === 'traded'
      ? [event.offer.from, event.offer.to].includes(draft.from)
      : event.type === 'turnStarted' && turnBefore === draft.from,
  );
  const isAnswered = events.some((event) => event.type === 'offered' && event.offer.to === draft.from);
  return isOutdated ? [] : [isAnswered ? { ...draft, isAnswered } : draft];
}

useGameStore.subscribe(({ game }, { game: before }) => {
  if (!game || game.view.id !== before?.view.id) return usePanels.setState(CLEAR);
  const [now, then, fresh] = [game.view, before.view, game.fresh.filter(isEvent)];
  const { panel, drafts, typedBid, ownPlan } = usePanels.getState();
  // At instant speed one question can follow another just like it, with nothing shown in between.
  const played = !fresh.every(leavesQuestion);
  const movedOn = played || askedIn(now) !== askedIn(then) || !now.beat?.held !== !then.beat?.held;
  // A panel belongs to the question that it was opened at. One opened while computers play lasts until the next.
  if (panel && movedOn && (now.asking !== null || now.beat?.held || then.asking !== null))
    usePanels.setState(NO_PANEL);
  if (drafts.length > 0 && played)
    usePanels.setState({ drafts: drafts.flatMap((draft) => outlasting(draft, fresh, then.table.turn)) });
  if (typedBid && movedOn) usePanels.setState({ typedBid: '' });
  if (ownPlan && fresh.some(({ type }) => type !== 'timeUp')) usePanels.setState({ ownPlan: null });
});
