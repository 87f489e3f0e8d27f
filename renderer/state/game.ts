import type { Action } from '@property-tycoon/engine';
import { create } from 'zustand';
import type { Intent } from '../../app/shared/intent';
import type { Entry } from '../../app/shared/log';
import type { GameUpdate, GameView } from '../../app/shared/view';
import { tell } from './app';

export interface ShownGame {
  view: GameView;
  /** As far as it has been shown. */
  log: Entry[];
  /** The entries that came with the latest update: the cue for sounds and flying money. */
  fresh: Entry[];
  /** When the view arrived, for counting its clocks down. */
  receivedAt: number;
}

export const useGameStore = create<{ game: ShownGame | null }>(() => ({ game: null }));

export function applyUpdate(game: ShownGame | null, { view, from, entries }: GameUpdate): ShownGame {
  const receivedAt = performance.now();
  if (game?.view.id !== view.id) return { view, log: entries, fresh: [], receivedAt };
  // Each update is a fresh copy. Keeping the old board and set-up spares redrawing all that depends on them.
  const { board, rules } = game.view.table;
  const setup = entries.some(({ type }) => type === 'seated') ? view.setup : game.view.setup;
  const isRewritten = from < game.log.length;
  return {
    view: { ...view, setup, table: { ...view.table, board, rules } },
    log: isRewritten || entries.length > 0 ? game.log.slice(0, from).concat(entries) : game.log,
    fresh: isRewritten ? [] : entries,
    receivedAt,
  };
}

export function currentView(): GameView | undefined {
  return useGameStore.getState().game?.view;
}

export function isInProgress(): boolean {
  const view = currentView();
  return view !== undefined && !view.finished;
}

export function send(intent: Intent): void {
  const view = currentView();
  if (view) tell('game:intent', { gameId: view.id, intent });
}

/** Answers the question in `view`, which is the one that the player saw. */
export function act(view: GameView, ...actions: Action[]): void {
  send({ type: 'ACT', prompt: view.prompt, actions });
}

export function togglePause(): void {
  send({ type: currentView()?.paused ? 'RESUME' : 'PAUSE' });
}
