// What a rating means, and which games have one. The sums are in app/players/rate.ts.

import { PRESETS, type Rules } from '@property-tycoon/engine';
import { phrase, t } from '../language';
import { isSameRules, LEVEL_NAMES, SEAT_LEVELS, type Setup } from '../setup';

export interface Rating {
  mu: number;
  sigma: number;
  games: number;
}

/** Where a person who plays as each level does settles, as `npm run bench:rating -- anchors` fits it. 400 points are odds of ten to one. */
export const ANCHORS: Record<(typeof SEAT_LEVELS)[number], number> = {
  easy: 710,
  normal: 1000,
  keen: 1055,
  hard: 1215,
  expert: 1395,
};
export const FIRST_RATING: Rating = { mu: ANCHORS.normal, sigma: 240, games: 0 };

/** The others end early or forbid trading, which leaves more to the dice than the anchors allow for. */
export const RATED_RULES: Rules[] = [PRESETS.tycoon, PRESETS.classic, PRESETS.veteran];

const FEWEST_GAMES = 3;
/** With more doubt than this, a rating spans most of the levels. */
const MOST_DOUBT = 250;
const BEYOND_A_LEVEL = 100;

/** How far out the rating may be, at 95%. */
export function doubtOf({ sigma }: Rating): number {
  return 10 * Math.round(sigma / 5);
}

export function describeRating(rating: Rating): string {
  const { mu, games } = rating;
  if (games === 0) return t('Not rated yet');
  if (games < FEWEST_GAMES) return t('Too early to tell');
  const isSure = doubtOf(rating) <= MOST_DOUBT;
  if (isSure && mu > ANCHORS.expert + BEYOND_A_LEVEL) return t('Better than Expert');
  if (mu < ANCHORS.easy - BEYOND_A_LEVEL) return t('On the way to Easy');
  const gap = (level: keyof typeof ANCHORS): number => Math.abs(ANCHORS[level] - mu);
  const [nearest] = SEAT_LEVELS.toSorted((one, other) => gap(one) - gap(other));
  const level = LEVEL_NAMES[nearest]();
  return isSure ? t('About as good as {level}', { level }) : t('Perhaps as good as {level}', { level });
}

export interface Circumstances {
  isStandardBoard: boolean;
  isSeedChosen: boolean;
  isCoached: boolean;
}

const UNRATED = {
  guest: phrase('Not rated: a guest has no rating.'),
  board: phrase('Not rated: only games on the standard board count.'),
  rules: phrase('Not rated: only Tycoon, Classic and Veteran count, played to the end.'),
  handicap: phrase('Not rated: a seat has a head start.'),
  seed: phrase('Not rated: the seed is chosen.'),
  coach: phrase('Not rated: the coach is on.'),
};

/** Null if the game is rated. */
export function whyUnrated(
  { seats, rules, minutes }: Pick<Setup, 'seats' | 'rules' | 'minutes'>,
  { isStandardBoard, isSeedChosen, isCoached }: Circumstances,
): string | null {
  const people = seats.filter(({ playedBy }) => playedBy === 'person');
  if (people.length === 0 || !people.every(({ player }) => player)) return UNRATED.guest();
  if (!isStandardBoard) return UNRATED.board();
  if (minutes !== null || !RATED_RULES.some((rated) => isSameRules(rated, rules))) return UNRATED.rules();
  if (seats.some(({ startingCash = rules.startingCash }) => startingCash !== rules.startingCash))
    return UNRATED.handicap();
  if (isSeedChosen) return UNRATED.seed();
  return isCoached ? UNRATED.coach() : null;
}
