import { isLocked, type Prize } from '../../app/shared/season/record';
import { usePlayers } from './players';

/** The tokens or backdrops that can be chosen: all but the season's prizes that nobody here has won. */
export function useUnlocked<Kind extends Prize>(all: readonly Kind[], chosen?: Kind): Kind[] {
  const players = usePlayers(({ household }) => household?.players) ?? [];
  return all.filter((one) => one === chosen || !isLocked(players, one));
}
