// The season's places and challenges, which are data: docs/architecture.md says how to add one.

import { PRESETS, STANDARD_BOARD, type Board, type Game, type Rules } from '@property-tycoon/engine';
import type { Character } from '@property-tycoon/engine/computer';
import { withDefaults, type BackdropName } from '@property-tycoon/engine/rules';
import alf from '../../../assets/season/alf.json';
import mei from '../../../assets/season/mei.json';
import odette from '../../../assets/season/odette.json';
import pip from '../../../assets/season/pip.json';
import singh from '../../../assets/season/singh.json';
import violet from '../../../assets/season/violet.json';
import { spoken } from '../language';
import { preparedGame } from '../position';
import type { Position } from '../schemas/position';
import type { Seat, Setup, Token } from '../setup';
import type { Aims } from './goal';

export const SEASON_CONTEXT = 'season';

type Holdings = Pick<Position['players'][number], 'cash' | 'at' | 'deeds'>;

export interface Challenge extends Aims {
  id: string;
  /** `scene`, `beaten` and `gloat` are the host's: before a try, after a win and after a loss. `tip` is the idea. */
  words: Record<'title' | 'scene' | 'tip' | 'beaten' | 'gloat', string>;
  rules?: Position['rules'];
  you: Holdings;
  /** The host comes first. */
  rivals: (Holdings & { character: Character; level: Exclude<Seat['playedBy'], 'person'> })[];
}

export interface Place {
  host: Character;
  /** Behind the board in its challenges. */
  backdrop: BackdropName;
  prize: Token | BackdropName;
  /**
   * The host's greeting is `first`, or recalls the last try here, which ended in `{round}`: in ruin, another loss, a win,
   * or a win with every star.
   */
  words: Record<'name' | 'first' | 'ruined' | 'lost' | 'won' | 'perfect', string>;
  challenges: Challenge[];
}

/** A test checks the files against these types, and against the rules. */
export const PLACES = [pip, alf, singh, odette, mei, violet] as unknown as Place[];
export const CHALLENGES = PLACES.flatMap(({ challenges }) => challenges);

/** One of the files' `words`, in the language in use. */
export function said(english: string, round = 0): string {
  return spoken().t(english, { round }, SEASON_CONTEXT);
}

export function challengeCalled(id: string): Challenge | undefined {
  return CHALLENGES.find((challenge) => challenge.id === id);
}

export function placeOf(challenge: Challenge): Place {
  return PLACES.find(({ challenges }) => challenges.includes(challenge))!;
}

/** Nothing for an ordinary game, nor for a challenge that a later release has added. */
export function challengeOf({ occasion }: Pick<Setup, 'occasion'>): Challenge | undefined {
  return occasion?.kind === 'challenge' ? challengeCalled(occasion.id) : undefined;
}

export function rulesOf({ goal, rules: { preset = 'tycoon', ...changes } = {} }: Challenge): Rules {
  return withDefaults({
    ...PRESETS[preset],
    ...changes,
    ...(goal.kind === 'win' && { roundLimit: goal.rounds }),
  });
}

/** The same one each time, since drawings and odds are kept by board. */
const BOARDS = new Map(PLACES.map((place) => [place, { ...STANDARD_BOARD, backdrop: place.backdrop }]));

export function boardFor(challenge: Challenge): Board {
  return BOARDS.get(placeOf(challenge)) ?? STANDARD_BOARD;
}

/** The seats take their names from the set-up. */
export function openingOf(challenge: Challenge, seed: number): Game {
  const players = [challenge.you, ...challenge.rivals].map((holdings, seat) => ({
    ...holdings,
    name: String(seat + 1),
    lapped: true,
    jailCards: [],
  }));
  return preparedGame(
    { rules: rulesOf(challenge), players, pot: 0, dice: [], decks: {} },
    boardFor(challenge),
    seed,
  );
}
