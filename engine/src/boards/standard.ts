import type { Board } from '../model/board';
import standard from './standard.json';

export const STANDARD_BOARD = standard as Board;
