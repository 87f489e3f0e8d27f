import { useId, useLayoutEffect, useState, type ReactNode, type RefObject } from 'react';
import { DeedFace } from '../../board/DeedFace';
import { useAppearance } from '../../state/appearance';
import { useDecisionFocus } from '../common/Answer';
import { useGame } from '../common/game-context';
import './panels.css';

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
function useRoom(panel: RefObject<HTMLElement | null>): (typeof ROOMS)[number] {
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

/** A deed grows with the text size only while it fits the window. */
const WINDOW_IN_DEED_EMS = 30;

interface PanelProps {
  title: ReactNode;
  /** Beside the title. */
  aside?: ReactNode;
  /** Under the title, where it never scrolls away. */
  headline?: ReactNode;
  /** The square of a deed on offer, which is shown on the left. */
  deed?: number;
  look?: 'wide' | 'notice';
  /** For a long list to work through. The dock gives way to it. */
  tall?: boolean;
  buttons?: ReactNode;
  /** For a panel that is worked through from the top, or has no harmless button to put the focus on. */
  takesFocus?: boolean;
  /** It is gone through control by control, and not read aloud whole as it opens. */
  isForm?: boolean;
  children?: ReactNode;
}

/** A ticket in the middle of the board. It covers the squares, and then the sidebar, only if it must. */
export function Panel({
  title,
  aside,
  headline,
  deed,
  look,
  tall,
  buttons,
  takesFocus = false,
  isForm,
  children,
}: PanelProps): ReactNode {
  const id = useId();
  const ref = useDecisionFocus(takesFocus);
  const { table } = useGame().view;
  const room = useRoom(ref);
  const em = useAppearance(({ rem }) => Math.min(rem, Math.floor(innerHeight / WINDOW_IN_DEED_EMS)));
  const figure = deed !== undefined && (
    <div className="panel-figure">
      <DeedFace table={table} em={em} square={deed} onOffer />
    </div>
  );
  return (
    <section
      className={['panel sheet', look, tall && 'tall', figure && 'figured'].filter(Boolean).join(' ')}
      ref={ref}
      data-room={room}
      tabIndex={takesFocus ? -1 : undefined}
      aria-labelledby={`${id}-title`}
      aria-describedby={isForm ? undefined : `${id}-body`}
    >
      {figure}
      <div className="panel-main stack">
        <header className="row">
          <h2 id={`${id}-title`}>{title}</h2>
          {aside}
        </header>
        {headline}
        <div
          className="panel-body stack scrolls"
          id={`${id}-body`}
          tabIndex={0}
          role="group"
          aria-labelledby={`${id}-title`}
        >
          {children}
        </div>
        {buttons && <footer className="row">{buttons}</footer>}
      </div>
    </section>
  );
}
