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
