import { t } from '../language';
import { isSameName, nameProblem, type Seat, type Token } from '../setup';

export const PLAYERS_FORMAT = 'property-tycoon-players';
export const MAX_PLAYERS_MEGABYTES = 16;
export const MAX_HOUSEHOLD = 100;
export const MAX_FORMER_NAMES = 50;
export const MAX_DAYS_KEPT = 30;

/** As much of a player as a seat shows. */
export interface Known extends Required<Pick<Seat, 'name' | 'portrait'>> {
  id: string;
}

export interface Remembered extends Known {
  formerNames: { name: string; until: string }[];
}

/** There is always one. */
export function lastPlayer<Player extends Known>(household: { last: string; players: Player[] }): Player {
  return household.players.find(({ id }) => id === household.last) ?? household.players[0];
}

export function seatFor({ id, name, portrait }: Known, token: Token): Seat {
  return { name, token, playedBy: 'person', portrait, player: id };
}

/** A player may share a character's name, but two seats may not. */
export function nameBeside(player: Known, name: string): string {
  return isSameName(name, player.name) ? `${name} II` : name;
}

/** Why a player, or with no `id` a new one, cannot have this name. */
export function playerNameProblem(players: Known[], name: string, id?: string): string | null {
  if (!id && players.length >= MAX_HOUSEHOLD)
    return t('You can keep {most} players: delete one first.', { most: MAX_HOUSEHOLD });
  const others = players.filter((player) => player.id !== id).map((player) => player.name);
  return nameProblem([...others, name], others.length);
}

/** Whose a person's game is. If it names no player who is still here, it goes to whoever had that name, or has it now. */
export function ownerOf(
  players: Remembered[],
  { name, player }: Pick<Seat, 'name' | 'player'>,
  savedAt: string,
): Known | undefined {
  const named = players.find(({ id }) => id === player);
  if (named) return named;
  const [earliest] = players
    .flatMap((owner) => owner.formerNames.map((former) => ({ owner, ...former })))
    .filter((former) => Date.parse(former.until) >= Date.parse(savedAt) && isSameName(former.name, name))
    .sort((one, other) => Date.parse(one.until) - Date.parse(other.until));
  return earliest?.owner ?? players.find((owner) => isSameName(owner.name, name));
}
