// What a player has done in the season, and what that opens to them.

import type { BackdropName } from '@property-tycoon/engine/rules';
import { t } from '../language';
import type { Player } from '../players/household';
import { nameBeside, seatFor } from '../players/players';
import { TOKENS, type Seat, type Token } from '../setup';
import { VOICES } from '../words/remarks';
import { MAX_STARS } from './goal';
import { CHALLENGES, placeOf, PLACES, said, type Challenge, type Place } from './season';

type Entrant = Pick<Player, 'season'>;
export type Prize = Token | BackdropName;

/** Of the twelve that a place holds. */
export const STARS_FOR_PRIZE = 6;
/** So many are open at a time, so that one hard challenge bars nobody's way. */
const OPEN_AT_ONCE = 3;

export function starsAt({ season }: Entrant, challenges: Challenge[]): number {
  return challenges.reduce((sum, { id }) => sum + (season[id]?.stars ?? 0), 0);
}

export function starsInWords(player: Entrant): string {
  const [won, most] = [starsAt(player, CHALLENGES), CHALLENGES.length * MAX_STARS];
  return t('Stars: {won} of {most}', { won, most });
}

export function hasPrize(player: Entrant, { challenges }: Place): boolean {
  return starsAt(player, challenges) >= STARS_FOR_PRIZE;
}

/** What anyone in the household has won is there for all. */
export function isLocked(players: Entrant[], prize: Prize): boolean {
  return PLACES.some((place) => place.prize === prize && !players.some((player) => hasPrize(player, place)));
}

/** What the host says of the player's last try at any challenge of theirs, naming it if it was another. */
export function greetingFor({ season }: Entrant, challenge: Challenge): string {
  const { challenges, words } = placeOf(challenge);
  const tried = Object.keys(season)
    .flatMap((id) => challenges.filter((one) => one.id === id))
    .at(-1);
  if (!tried) return said(words.first);
  const line = said(words[season[tried.id].last], season[tried.id].round);
  return tried === challenge ? line : `${t('“{title}”?', { title: said(tried.words.title) })} ${line}`;
}

function unwon(player: Entrant): Challenge[] {
  return CHALLENGES.filter((challenge) => starsAt(player, [challenge]) === 0);
}

/** How many more must be won before this one opens. */
export function winsToOpen(player: Entrant, challenge: Challenge): number {
  return Math.max(0, unwon(player).indexOf(challenge) + 1 - OPEN_AT_ONCE);
}

/** The one that a challenge's first win has just opened. */
export function lastOpened(player: Entrant): Challenge | undefined {
  return unwon(player).at(OPEN_AT_ONCE - 1);
}

/** The first that is still to be won, and if possible the first beyond `after`. */
export function nextChallenge(player: Entrant, after?: Challenge): Challenge | undefined {
  const open = unwon(player).slice(0, OPEN_AT_ONCE);
  return open.find((one) => !after || CHALLENGES.indexOf(one) > CHALLENGES.indexOf(after)) ?? open.at(0);
}

/** The latest piece that they have won. */
function pieceOf(player: Player): Token {
  const prizes = PLACES.filter((place) => hasPrize(player, place)).map(({ prize }) => prize);
  return TOKENS.findLast((token) => prizes.includes(token)) ?? TOKENS[0];
}

export function seatsOf(challenge: Challenge, player: Player): Seat[] {
  const rivals = challenge.rivals.map(({ character, level }, index): Seat => {
    return {
      name: nameBeside(player, VOICES[character].name),
      token: TOKENS[index + 1],
      playedBy: level,
      character,
    };
  });
  return [seatFor(player, pieceOf(player)), ...rivals];
}
