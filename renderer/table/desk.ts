// What the player has open at the table. None of it is part of the game.

import type { Bundle } from '@property-tycoon/engine/internal';
import { create } from 'zustand';
import { useGameStore } from '../state/game';

/** One side of an offer being drawn up, with its cash as typed. */
export interface TypedBundle extends Omit<Bundle, 'cash'> {
  cash: string;
}

export interface TradeDraft {
  to: number;
  give: TypedBundle;
  get: TypedBundle;
}

export type OpenPanel =
  | { kind: 'estate'; seat: number; square?: number }
  | { kind: 'trade'; draft: TradeDraft }
  | { kind: 'retire' };

interface Desk {
  panel: OpenPanel | null;
  /** The player being pointed at. */
  pointedSeat: number | null;
}

export const useDesk = create<Desk>(() => ({ panel: null, pointedSeat: null }));

export function openPanel(panel: OpenPanel): void {
  useDesk.setState({ panel });
}

export function closePanel(): void {
  useDesk.setState({ panel: null });
}

// A panel belongs to the question that it was opened at. One opened while computers play lasts until the next.
useGameStore.subscribe(({ game }, before) => {
  const [now, then] = [game?.view, before.game?.view];
  if (now?.id !== then?.id) return useDesk.setState({ panel: null, pointedSeat: null });
  const needsPerson = now?.asking !== null || now.beat?.held;
  const movedOn =
    now?.asking !== then?.asking || now?.stage !== then?.stage || now?.beat?.held !== then?.beat?.held;
  if (movedOn && (needsPerson || then?.asking !== null)) closePanel();
});
