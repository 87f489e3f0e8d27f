import type { Board } from '@property-tycoon/engine';
import standard from '../../assets/boards/standard.json';

export const STANDARD_BOARD = standard as Board;
