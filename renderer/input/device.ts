/* eslint-disable no-restricted-syntax -- a button's name is the same in every language */

import { create } from 'zustand';

interface InUse {
  /** `desk` is a keyboard or a mouse. */
  device: 'desk' | 'touch' | 'controller';
  /** Whether the controller's buttons bear shapes, and not letters. */
  hasShapes: boolean;
}

/** What the player last used. The page's root carries it too, as `data-device`. */
export const useDevice = create<InUse>(() => ({ device: 'desk', hasShapes: false }));

/** Whether words about keys, or about pointing, would be of any use. */
export function isAtDesk(): boolean {
  return useDevice.getState().device === 'desk';
}

export function noteDevice(device: InUse['device'], hasShapes = false): void {
  const now = useDevice.getState();
  if (now.device === device && now.hasShapes === hasShapes) return;
  document.documentElement.dataset.device = device;
  useDevice.setState({ device, hasShapes });
}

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
