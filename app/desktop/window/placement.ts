import { screen, type BrowserWindow, type Rectangle, type Size } from 'electron';
import { readFileSync, writeFileSync } from 'node:fs';
import { ifPossible } from '../../shared/refused-file';

/** A 1366x768 laptop at 125% leaves 1092x560 above its task bar. */
const MIN_SIZE = { width: 1024, height: 560 };
const FIRST_SIZE = { width: 1360, height: 860 };

interface Placement {
  bounds: Rectangle;
  minimum: Size;
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Wholly within a work area, which even the minimum gives way to. With no position, it is centred. */
function fitted(wanted: Size & Partial<Rectangle>, area: Rectangle): Placement {
  const minimum = {
    width: Math.min(MIN_SIZE.width, area.width),
    height: Math.min(MIN_SIZE.height, area.height),
  };
  const width = clamp(wanted.width, minimum.width, area.width);
  const height = clamp(wanted.height, minimum.height, area.height);
  const place = (at: number | undefined, start: number, room: number): number =>
    clamp(at ?? start + Math.floor(room / 2), start, start + room);
  const x = place(wanted.x, area.x, area.width - width);
  const y = place(wanted.y, area.y, area.height - height);
  return { bounds: { x, y, width, height }, minimum };
}

/** Where the window last was, brought back within a screen if that screen has gone or shrunk. */
export function recallPlacement(file: string): Placement & { maximized: boolean } {
  const stored = ifPossible((): unknown => JSON.parse(new TextDecoder().decode(readFileSync(file))));
  const { x, y, width, height, maximized } = Object(stored) as Rectangle & { maximized: unknown };
  // Electron throws at a figure that takes more than 32 bits.
  if ([x, y, width, height].every((figure) => Number.isInteger(figure) && Math.abs(figure) < 2 ** 31)) {
    const bounds = { x, y, width, height };
    return { ...fitted(bounds, screen.getDisplayMatching(bounds).workArea), maximized: maximized === true };
  }
  return { ...fitted(FIRST_SIZE, screen.getPrimaryDisplay().workArea), maximized: false };
}

/** Keeps the window on a screen as screens are unplugged or rescaled, and notes where it closes. */
export function keepPlacement(file: string, window: BrowserWindow): void {
  const fitMinimum = (): Rectangle => {
    const now = window.getBounds();
    const { bounds, minimum } = fitted(now, screen.getDisplayMatching(now).workArea);
    window.setMinimumSize(minimum.width, minimum.height);
    return bounds;
  };
  const fit = (): void => {
    if (window.isDestroyed()) return;
    const bounds = fitMinimum();
    if (window.isNormal()) window.setBounds(bounds);
  };
  screen.on('display-metrics-changed', fit);
  screen.on('display-removed', fit);
  window.on('moved', fitMinimum);
  window.on('close', () => {
    const placement = { ...window.getNormalBounds(), maximized: window.isMaximized() };
    ifPossible(() => writeFileSync(file, JSON.stringify(placement)));
  });
}
