import { phrase, type Phrase } from './language';

export const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const SPEED_FACTOR: Record<Speed, number> = { relaxed: 1.8, normal: 1, fast: 0.29, instant: 0 };

export const SPEED_NAMES: Record<Speed, Phrase> = {
  relaxed: phrase('Relaxed', 'a speed'),
  normal: phrase('Normal', 'a speed'),
  fast: phrase('Fast', 'a speed'),
  instant: phrase('Instant', 'a speed'),
};
