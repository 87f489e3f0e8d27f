import { create } from 'zustand';
import type { Trouble } from '../../app/shared/contract/saves';
import { onPush, request } from './ipc';

const DONE_MS = 4000;

interface SaveNotices {
  trouble: Trouble | null;
  done: string | null;
}

export const useSaveNotices = create<SaveNotices>(() => ({ trouble: null, done: null }));

let fading: ReturnType<typeof setTimeout> | undefined;

export function confirmDone(done: string): void {
  clearTimeout(fading);
  useSaveNotices.setState({ done });
  fading = setTimeout(() => useSaveNotices.setState({ done: null }), DONE_MS);
}

/** Has the main process log an error of the page, save the game and tell the player. */
export function reportFault(error: unknown): void {
  const { message, stack = '' } = error instanceof Error ? error : new Error(String(error));
  request('app:fault', { message: message.slice(0, 1000), stack: stack.slice(0, 10_000) }).catch(() => {
    // There is nobody left to tell.
  });
}

export function watchForTrouble(): void {
  onPush('saves:trouble', (trouble) => useSaveNotices.setState({ trouble }));
  // One with no error object is only the browser's notice that a layout took two frames.
  addEventListener('error', ({ error }) => error !== null && reportFault(error));
  addEventListener('unhandledrejection', ({ reason }) => reportFault(reason));
}
