// What both processes know of Alf's lesson. Its opening is in app/players/lesson.ts.

import { PRESETS } from '@property-tycoon/engine';
import { freeCharacter } from './cast';
import type { Setup } from './setup';
import { VOICES } from './words/remarks';

export const [LEARNER, TEACHER] = [0, 1];
/** The group that the learner gathers: one street bought, one won at auction and one had by trade. */
export const SITE = [16, 18, 19];
/** In this round Alf's dice first bring him to ruin, if the site has three houses a street. */
export const RECKONING = 5;

/** What follows the lesson: Alf and one more at Easy, and still no timer or first lap. So it is not rated. */
export function firstRealGame({ occasion, seats, ...lesson }: Setup): Setup {
  const character = freeCharacter(seats);
  return {
    ...lesson,
    seats: [...seats, { name: VOICES[character].name, token: 'ship', playedBy: 'easy', character }],
    rules: { ...PRESETS.tycoon, lapBeforeBuying: false },
    moods: true,
  };
}

export function isLesson({ occasion }: Pick<Setup, 'occasion'>): boolean {
  return occasion?.kind === 'lesson';
}
