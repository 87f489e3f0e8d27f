import { screen, type BrowserWindow, type Rectangle } from 'electron';
import { readFileSync, writeFileSync } from 'node:fs';

export const MIN_SIZE = { width: 1024, height: 640 };
const FIRST_SIZE = { width: 1360, height: 860 };

export interface Placement extends Partial<Rectangle> {
  maximized?: boolean;
}

function readStored(file: string): (Rectangle & Placement) | null {
  try {
    const { x, y, width, height, maximized } = JSON.parse(readFileSync(file, 'utf8')) as Rectangle &
      Placement;
    return [x, y, width, height].every(Number.isSafeInteger) ? { x, y, width, height, maximized } : null;
  } catch {
    return null;
  }
}

/** Where the window last was, brought back within a screen if that screen has gone or shrunk. */
export function recallPlacement(file: string): Placement {
  const stored = readStored(file);
  const { workArea } = stored ? screen.getDisplayMatching(stored) : screen.getPrimaryDisplay();
  const width = Math.min((stored ?? FIRST_SIZE).width, workArea.width);
  const height = Math.min((stored ?? FIRST_SIZE).height, workArea.height);
  if (!stored) return { width, height };
  const clamp = (value: number, least: number, room: number): number =>
    Math.max(least, Math.min(value, least + room));
  return {
    width,
    height,
    x: clamp(stored.x, workArea.x, workArea.width - width),
    y: clamp(stored.y, workArea.y, workArea.height - height),
    maximized: stored.maximized === true,
  };
}

export function rememberPlacement(file: string, window: BrowserWindow): void {
  window.on('close', () => {
    try {
      writeFileSync(file, JSON.stringify({ ...window.getNormalBounds(), maximized: window.isMaximized() }));
    } catch {
      // A forgotten window size is no reason to hold up closing.
    }
  });
}
