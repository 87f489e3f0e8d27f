import { useLayoutEffect, useState, type RefObject } from 'react';
import { useAppearance } from '../../state/appearance';

/** What a panel covers, from least to most. */
const ROOMS = ['ring', 'board', 'window'] as const;
/** A list may scroll, so long as this much of it shows. */
const LEAST_SHOWN_REMS = 13;

function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }: Element): boolean {
  return scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
}

/**
 * The least room that a panel fits. That is measured, since it hangs on the window, the text size, the language and the names.
 * It only grows while the panel is open, so that nothing jumps to and fro.
 */
export function useRoom(panel: RefObject<HTMLElement | null>): (typeof ROOMS)[number] {
  const { rem } = useAppearance();
  const scale = `${rem} ${innerWidth} ${innerHeight}`;
  const [found, setFound] = useState({ scale, step: 0 });
  const step = found.scale === scale ? found.step : 0;
  useLayoutEffect(() => {
    const frame = panel.current;
    const body = frame?.querySelector('.panel-body');
    if (!frame || !body || step === ROOMS.length - 1) return undefined;
    const measure = (): void => {
      // A card that Alf points at must not be scrolled out of sight.
      const mayScroll = body.clientHeight >= LEAST_SHOWN_REMS * rem && !frame.matches('.guide ~ :has(.hand)');
      const isSqueezed = overflows(body) && !mayScroll;
      if (isSqueezed || overflows(frame)) setFound({ scale, step: step + 1 });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(body);
    return () => observer.disconnect();
  }, [panel, rem, scale, step]);
  return ROOMS[step];
}
