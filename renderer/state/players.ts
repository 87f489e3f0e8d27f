import { create } from 'zustand';
import { t } from '../../app/shared/language';
import type { Credit, Household, Player } from '../../app/shared/players/household';
import { lastPlayer } from '../../app/shared/players/players';
import type { Seat } from '../../app/shared/setup';
import { isolated, listed } from '../../app/shared/words/phrases';
import { changeSettings, showDialog, tell, useApp, useSetting, warn } from './app';
import { currentView } from './game';
import { confirmDone } from './notices';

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

/** Whether any of these people wants hints, and has yet to be offered a street outside the lesson. */
export function useHasNewcomer(seats: Pick<Seat, 'player'>[]): boolean {
  const settings = useApp((app) => app.settings);
  const household = usePlayers((players) => players.household);
  return (
    settings.hints && seats.some((seat) => !(playerIn(household, seat) ?? settings).hintsSeen.includes('buy'))
  );
}

export function markHintSeen(seat: Pick<Seat, 'player'> | undefined, hint: string): void {
  const player = playerIn(usePlayers.getState().household, seat);
  const seen = (player ?? useApp.getState().settings).hintsSeen;
  if (seen.includes(hint)) return;
  const hintsSeen = [...seen, hint];
  if (player) tell('players:hints', { id: player.id, hintsSeen });
  else changeSettings({ hintsSeen });
}

export function allPlayers(): Player[] {
  return usePlayers.getState().household?.players ?? [];
}

/** Turning the hints on or off starts them afresh for everyone. */
export function switchHints(hints: boolean): void {
  changeSettings({ hints, hintsSeen: [] });
  for (const { id } of allPlayers()) tell('players:hints', { id, hintsSeen: [] });
}

/** By the local calendar, as 2026-01-31. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dayOf({ days }: Player, date: string): Player['days'][number] | undefined {
  return days.find((day) => day.date === date);
}

function isRatedIn(household: Household | null, gameId: string | undefined): boolean {
  return household?.underway.some(({ id, rated }) => id === gameId && rated.length > 0) ?? false;
}

export function useIsRated(gameId: string | undefined): boolean {
  return usePlayers(({ household }) => isRatedIn(household, gameId));
}

/** What the player is being asked about. */
export const useUnrating = create<{ name: string; go: () => void }>(() => ({ name: '', go: () => {} }));

/** Asks first, if it would end a game's rating. */
export function mindingTheRating(name: string, go: () => void, gameId = currentView()?.id): void {
  if (!isRatedIn(usePlayers.getState().household, gameId)) return go();
  useUnrating.setState({ name, go });
  showDialog('unrate');
}

export function switchCoach(coach: boolean): void {
  if (coach) mindingTheRating(t('Turn the coach on'), () => changeSettings({ coach }));
  else changeSettings({ coach });
}

/** Tells the player who has come in, or why nobody has. */
export async function reportImport(importing: Promise<string[]>): Promise<void> {
  try {
    const names = await importing;
    if (names.length > 0) confirmDone(t('Imported: {names}.', { names: listed(names.map(isolated)) }));
  } catch (error) {
    warn((error as Error).message);
  }
}
