import { phrase, type Phrase } from './language';
import type { SEAT_LEVELS } from './setup';

export const LEVEL_NAMES: Record<(typeof SEAT_LEVELS)[number], Phrase> = {
  easy: phrase('Easy', 'a level'),
  normal: phrase('Normal', 'a level'),
  hard: phrase('Hard', 'a level'),
  expert: phrase('Expert', 'a level'),
};
