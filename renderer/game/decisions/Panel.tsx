import { useId, type ReactNode } from 'react';
import { DeedFace } from '../../board/DeedFace';
import { useAppearance } from '../../state/appearance';
import { useGame } from '../common/game-context';
import { useDecisionFocus } from '../common/use-decision-focus';
import './panels.css';
import { useRoom } from './use-room';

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
          className="panel-body stack"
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
