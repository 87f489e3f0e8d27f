import { create } from 'zustand';
import { useApp } from './app';

interface Appearance {
  dark: boolean;
  /** Whether motion is to be reduced. */
  still: boolean;
  /** The root font size in pixels. It grows with the window, and with the text size setting. */
  rem: number;
  /** Whether the text is so large for the window that panels need all the room there is. */
  cramped: boolean;
  pixelRatio: number;
  /** How often canvases have come back blank and unscaled, as when the graphics process restarts. */
  restorations: number;
}

const MIN_REM = 14;
const WINDOW_IN_REMS = { width: 98, height: 56 };
const CRAMPED_BELOW = { width: 68, height: 38 };

export const useAppearance = create<Appearance>(() => ({
  dark: false,
  still: false,
  rem: 16,
  cramped: false,
  pixelRatio: 1,
  restorations: 0,
}));

/** Keeps the page and the canvases in step with the settings, the system and the window. */
export function watchAppearance(): void {
  const systemDark = matchMedia('(prefers-color-scheme: dark)');
  const systemStill = matchMedia('(prefers-reduced-motion: reduce)');
  const refresh = (): void => {
    const { theme, reducedMotion, textSize } = useApp.getState().settings;
    const fitting = Math.min(innerWidth / WINDOW_IN_REMS.width, innerHeight / WINDOW_IN_REMS.height);
    const dark = theme === 'system' ? systemDark.matches : theme === 'dark';
    const still = reducedMotion || systemStill.matches;
    const rem = Math.round((Math.max(MIN_REM, fitting) * textSize) / 100);
    const cramped = innerWidth < CRAMPED_BELOW.width * rem || innerHeight < CRAMPED_BELOW.height * rem;
    const root = document.documentElement;
    root.dataset.theme = dark ? 'dark' : 'light';
    root.toggleAttribute('data-still', still);
    root.toggleAttribute('data-cramped', cramped);
    root.style.fontSize = `${rem}px`;
    useAppearance.setState({ dark, still, rem, cramped, pixelRatio: devicePixelRatio });
  };
  const watchPixelRatio = (): void => {
    refresh();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchPixelRatio, {
      once: true,
    });
  };
  watchPixelRatio();
  systemDark.addEventListener('change', refresh);
  systemStill.addEventListener('change', refresh);
  addEventListener('resize', refresh);
  addEventListener(
    'contextrestored',
    () => useAppearance.setState(({ restorations }) => ({ restorations: restorations + 1 })),
    // It does not bubble.
    { capture: true },
  );
  useApp.subscribe((now, before) => now.settings !== before.settings && refresh());
}
