import { create } from 'zustand';
import type { Credit, Household, Player } from '../../app/shared/players/household';
import { lastPlayer } from '../../app/shared/players/players';
import type { Seat } from '../../app/shared/setup';
import { changeSettings, tell, useApp, useSetting } from './app';

/** The household is null for a moment at launch, since the title does not wait for it. */
export const usePlayers = create<{ household: Household | null; credit: Credit | null }>(() => ({
  household: null,
  credit: null,
}));

export function useLastPlayer(): Player | null {
  return usePlayers(({ household }) => household && lastPlayer(household));
}

function playerIn(household: Household | null, seat: Pick<Seat, 'player'> | undefined): Player | undefined {
  return household?.players.find(({ id }) => id === seat?.player);
}

/** Nobody for a guest, a computer, or a player who has been deleted. */
export function usePlayerAt(seat: Pick<Seat, 'player'> | undefined): Player | undefined {
  return usePlayers(({ household }) => playerIn(household, seat));
}

/** Guests share one list, which is in the settings. */
export function useHintsSeen(seat: Seat | undefined): string[] {
  const ofGuests = useSetting('hintsSeen');
  return usePlayerAt(seat)?.hintsSeen ?? ofGuests;
}

export function markHintSeen(seat: Pick<Seat, 'player'> | undefined, hint: string): void {
  const player = playerIn(usePlayers.getState().household, seat);
  const seen = (player ?? useApp.getState().settings).hintsSeen;
  if (seen.includes(hint)) return;
  const hintsSeen = [...seen, hint];
  if (player) tell('players:hints', { id: player.id, hintsSeen });
  else changeSettings({ hintsSeen });
}
