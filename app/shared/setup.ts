import type { Rules } from '@property-tycoon/engine';
import type { Character } from '@property-tycoon/engine/computer';
import { withDefaults } from '@property-tycoon/engine/rules';
import { phrase, t, type Phrase } from './language';

/** Those after the sixth are the season's prizes. */
export const TOKENS = [
  'boot',
  'smartphone',
  'ship',
  'hatstand',
  'cat',
  'iron',
  'bucket',
  'engine',
  'biplane',
] as const;
export const PORTRAITS = [
  'terrier',
  'sailor',
  'bather',
  'dandy',
  'sunhat',
  'skipper',
  'motorist',
  'plaits',
] as const;
export const SEAT_LEVELS = ['easy', 'normal', 'keen', 'hard', 'expert'] as const;
export const DECISION_SECONDS = [0, 15, 30, 60] as const;
export const MAX_NAME_LENGTH = 16;
const MAX_MIX_NAME_LENGTH = 24;
export const MAX_MIXES = 12;
export const MAX_MINUTES = 180;
export const MAX_SEED = 2 ** 32 - 1;
/** For a game's likely length. They are allowances, not measurements. */
export const SECONDS_A_TURN = { person: 25, computer: 4 };

export const LEVEL_NAMES: Record<(typeof SEAT_LEVELS)[number], Phrase> = {
  easy: phrase('Easy', 'a level'),
  normal: phrase('Normal', 'a level'),
  keen: phrase('Keen', 'a level'),
  hard: phrase('Hard', 'a level'),
  expert: phrase('Expert', 'a level'),
};

export type Token = (typeof TOKENS)[number];
export type PortraitName = (typeof PORTRAITS)[number];

export interface Seat {
  name: string;
  token: Token;
  playedBy: 'person' | (typeof SEAT_LEVELS)[number];
  /** A computer's face, voice and style. Without one it plays its level plainly. */
  character?: Character;
  /** A person's face. Without one their piece stands for them. */
  portrait?: PortraitName;
  /** The id of one of the household's players. A guest has none. */
  player?: string;
  /** In place of the rules' own, as a handicap. */
  startingCash?: number;
}

export type Occupant = Pick<Seat, 'name' | 'playedBy' | 'character' | 'portrait' | 'player'>;

/** What a game is played for, unless it is an ordinary one. */
export type Occasion =
  { kind: 'lesson' } | { kind: 'challenge'; id: string } | { kind: 'daily'; date: string };

export interface Setup {
  seats: Seat[];
  rules: Rules;
  /** The length of an abridged game, or null for a full one. */
  minutes: number | null;
  /** How long a person has to buy or bid. 0 is no limit. */
  decisionSeconds: (typeof DECISION_SECONDS)[number];
  moods: boolean;
  /** Whether a person may go back to their last decision. */
  takeBacks: boolean;
  occasion?: Occasion;
}

/** A challenge keeps its seats, and ends only by its goal. */
export function isChallenge({ occasion }: Pick<Setup, 'occasion'>): boolean {
  return occasion?.kind === 'challenge';
}

/** With a round limit, a challenge is counted up like any other game. The review can judge no other kind. */
export function endsByGoal(setup: Setup): boolean {
  return isChallenge(setup) && !setup.rules.roundLimit;
}

/** House rules that a player has named and kept. */
export interface RuleMix {
  name: string;
  rules: Rules;
}

export function isSameRules(one: Rules, other: Rules): boolean {
  const [whole, otherWhole] = [withDefaults(one), withDefaults(other)];
  return (Object.keys(whole) as (keyof Rules)[]).every((key) => whole[key] === otherWhole[key]);
}

/** A name as it reads, so that two which look alike are alike. Names with one key are one player. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase();
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

function lengthProblem(name: string, most: number): string | null {
  if (nameKey(name) === '') return t('Enter a name.');
  return [...name.trim().normalize()].length > most
    ? t('That name is too long: use {most} characters at most.', { most })
    : null;
}

/** Why one more mix cannot be kept under this name. */
export function mixNameProblem(name: string, kept: RuleMix[]): string | null {
  if (kept.length >= MAX_MIXES) return t('You can keep {most} mixes: delete one first.', { most: MAX_MIXES });
  if (/\p{Cc}/u.test(name.trim())) return t('A name cannot hold control characters.');
  const isTaken = kept.some((mix) => isSameName(mix.name, name));
  return (
    lengthProblem(name, MAX_MIX_NAME_LENGTH) ?? (isTaken ? t('Another mix already has this name.') : null)
  );
}

/** What is wrong with the name at `index`, for showing beside its field. */
export function nameProblem(names: string[], index: number): string | null {
  const isTaken = names.slice(0, index).some((other) => isSameName(other, names[index]));
  return (
    lengthProblem(names[index], MAX_NAME_LENGTH) ??
    (isTaken ? t('Another player already has this name.') : null)
  );
}
