import type { Board } from '@property-tycoon/engine';
import standard from '../../engine/src/boards/standard.json';

export const STANDARD_BOARD = standard as Board;
