import type { Action, GameEvent } from '@property-tycoon/engine';
import { create } from 'zustand';
import type { Intent } from '../../app/shared/intent';
import type { GameUpdate, GameView } from '../../app/shared/view';
import { tell } from './app';

export interface ShownGame {
  view: GameView;
  /** Every event shown so far. */
  log: GameEvent[];
  /** The events that came with the latest update: the cue for sounds and flying money. */
  fresh: GameEvent[];
  /** When the view arrived, for counting its clocks down. */
  receivedAt: number;
}

export const useGameStore = create<{ game: ShownGame | null }>(() => ({ game: null }));

/** Each update is a fresh copy. Keeping the old board and set-up spares redrawing all that depends on them. */
function withConstantsOf(earlier: GameView, view: GameView): GameView {
  const { board, rules } = earlier.table;
  const isReseated = view.seatChanges.length !== earlier.seatChanges.length;
  return { ...view, setup: isReseated ? view.setup : earlier.setup, table: { ...view.table, board, rules } };
}

export function applyUpdate(game: ShownGame | null, { view, events, firstEvent }: GameUpdate): ShownGame {
  const receivedAt = performance.now();
  if (game?.view.id !== view.id) return { view, log: events, fresh: [], receivedAt };
  const unchanged = events.length === 0 && firstEvent === game.log.length;
  return {
    view: withConstantsOf(game.view, view),
    log: unchanged ? game.log : game.log.slice(0, firstEvent).concat(events),
    fresh: events,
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
