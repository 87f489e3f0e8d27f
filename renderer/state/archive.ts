// Which stored game the review, the statistics and the replay are about, and the way back from them.

import { create } from 'zustand';
import type { GameRef } from '../../app/shared/contract/saves';
import { showScreen, useApp, type ScreenName } from './app';

interface Archive {
  game: GameRef;
  /** Where the replay opens. */
  frame: number;
  cameFrom: Partial<Record<ScreenName, ScreenName>>;
}

export const useArchive = create<Archive>(() => ({ game: 'current', frame: 0, cameFrom: {} }));

export function lookBack(screen: 'replay' | 'review' | 'statistics', game: GameRef, frame = 0): void {
  const from = useApp.getState().screen;
  useArchive.setState(({ cameFrom }) => ({ game, frame, cameFrom: { ...cameFrom, [screen]: from } }));
  showScreen(screen);
}

export function goBack(): void {
  showScreen(useArchive.getState().cameFrom[useApp.getState().screen] ?? 'title');
}
