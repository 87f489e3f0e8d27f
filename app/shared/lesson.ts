// What both processes know of Alf's lesson. Its opening is in app/players/lesson.ts.

import type { Setup } from './setup';

export const [LEARNER, TEACHER] = [0, 1];
/** The group that the learner gathers: one street bought, one won at auction and one had by trade. */
export const SITE = [16, 18, 19];
/** In this round Alf's dice first bring him to ruin, if the site has three houses a street. */
export const RECKONING = 5;

export function isLesson({ occasion }: Pick<Setup, 'occasion'>): boolean {
  return occasion?.kind === 'lesson';
}
