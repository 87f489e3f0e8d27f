/* eslint-disable no-restricted-syntax -- a button's name is the same in every language */

import { useDevice } from './device';

/** The Gamepad API's standard layout: each button's number, and what the two common makes print on it. */
export const PAD_BUTTONS = {
  south: [0, 'A', '✕'],
  east: [1, 'B', '○'],
  west: [2, 'X', '□'],
  north: [3, 'Y', '△'],
  leftBumper: [4, 'LB', 'L1'],
  rightBumper: [5, 'RB', 'R1'],
  leftTrigger: [6, 'LT', 'L2'],
  rightTrigger: [7, 'RT', 'R2'],
  view: [8, 'View', 'Share'],
  menu: [9, 'Menu', 'Options'],
  leftStick: [10, 'LS', 'L3'],
  rightStick: [11, 'RS', 'R3'],
} as const;

export type PadButton = keyof typeof PAD_BUTTONS;

/** Gives what is printed on a button, while a controller is in use. */
export function usePadLabels(): ((button: PadButton) => string) | null {
  const { device, hasShapes } = useDevice();
  return device === 'controller' ? (button) => PAD_BUTTONS[button][hasShapes ? 2 : 1] : null;
}
