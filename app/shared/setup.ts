import type { Rules } from '@property-tycoon/engine';
import type { Character } from '@property-tycoon/engine/computer';

export const TOKENS = ['boot', 'smartphone', 'ship', 'hatstand', 'cat', 'iron'] as const;
export const SEAT_LEVELS = ['easy', 'normal', 'hard'] as const;
export const DECISION_SECONDS = [0, 15, 30, 60] as const;
const MAX_NAME_LENGTH = 16;
export const MAX_MINUTES = 180;
export const MAX_SEED = 2 ** 32 - 1;

export type Token = (typeof TOKENS)[number];

export interface Seat {
  name: string;
  token: Token;
  playedBy: 'person' | (typeof SEAT_LEVELS)[number];
  /** A computer's face, voice and style. Without one it plays its level plainly. */
  character?: Character;
  /** In place of the rules' own, as a handicap. */
  startingCash?: number;
}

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
}

/** What is wrong with the name at `index`, for showing beside its field. */
export function nameProblem(names: string[], index: number): string | null {
  const fold = (name: string): string =>
    name
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .trim()
      .replace(/\s+/g, ' ')
      .toLowerCase();
  const name = fold(names[index]);
  if (name === '') return 'Enter a name.';
  if ([...names[index].trim()].length > MAX_NAME_LENGTH)
    return `That name is too long: use ${MAX_NAME_LENGTH} characters at most.`;
  return names.slice(0, index).some((other) => fold(other) === name)
    ? 'Another player already has this name.'
    : null;
}
