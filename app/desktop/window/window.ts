import { app, BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { APP_URL } from './protocol';
import { lockContents } from './security';

const MIN_SIZE = { width: 1024, height: 640 };
const FIRST_SIZE = { width: 1360, height: 860 };

interface Placement extends Partial<Rectangle> {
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
function recallPlacement(file: string): Placement {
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

function rememberPlacement(file: string, window: BrowserWindow): void {
  window.on('close', () => {
    try {
      writeFileSync(file, JSON.stringify({ ...window.getNormalBounds(), maximized: window.isMaximized() }));
    } catch {
      // A forgotten window size is no reason to hold up closing.
    }
  });
}

export function openWindow(): BrowserWindow {
  const placementFile = path.join(app.getPath('userData'), 'window.json');
  const { maximized, ...bounds } = recallPlacement(placementFile);
  const window = new BrowserWindow({
    ...bounds,
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    title: 'Property Tycoon',
    icon: path.join(__dirname, 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0e1f30' : '#82bfc0',
    webPreferences: {
      preload: path.join(__dirname, 'preload.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      webgl: false,
    },
  });
  if (maximized) window.maximize();
  rememberPlacement(placementFile, window);
  lockContents(window.webContents);
  void window.loadURL(APP_URL);
  return window;
}
