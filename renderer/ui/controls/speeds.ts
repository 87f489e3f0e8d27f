import { SPEEDS } from '../../../app/shared/speed';
import { capitalised } from './capitalised';

export const SPEED_OPTIONS = SPEEDS.map((speed) => [speed, capitalised(speed)] as const);
