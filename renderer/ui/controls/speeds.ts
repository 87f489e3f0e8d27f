import { phrase, type Phrase } from '../../../app/shared/language';
import { SPEEDS, type Speed } from '../../../app/shared/speed';

const NAMES: Record<Speed, Phrase> = {
  relaxed: phrase('Relaxed', 'speed'),
  normal: phrase('Normal', 'speed'),
  fast: phrase('Fast', 'speed'),
  instant: phrase('Instant', 'speed'),
};

export const SPEED_OPTIONS = SPEEDS.map((speed) => [speed, NAMES[speed]] as const);
