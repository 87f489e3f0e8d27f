import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { OwnPuzzle } from '../../../app/shared/contract/review';
import { showScreen, tell } from '../../state/app';
import { request } from '../../state/ipc';

/** The puzzle that the screen is to open at. */
export const useChosenPuzzle = create<{ chosen?: OwnPuzzle }>(() => ({}));

export function openPuzzle(chosen: OwnPuzzle): void {
  useChosenPuzzle.setState({ chosen });
  showScreen('puzzles');
}

/** A player's mistake in the game on the table. Undefined while it is being looked for, and null if there is none. */
export function usePuzzleFromGame(isWanted: boolean): OwnPuzzle | null | undefined {
  const [found, setFound] = useState<OwnPuzzle | null>();
  const isBusy = isWanted && found === undefined;
  useEffect(() => {
    if (!isBusy) return undefined;
    request('review:puzzle').then(setFound, () => setFound(null));
    return () => tell('review:cancel');
  }, [isBusy]);
  return isWanted ? found : null;
}
