import { SPEEDS } from '../../../app/flow/pace';
import { capitalised } from './capitalised';

export const SPEED_OPTIONS = SPEEDS.map((speed) => [speed, capitalised(speed)] as const);
