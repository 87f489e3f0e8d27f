import type { ReactNode } from 'react';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Continue } from '../common/Answer';
import { useGame } from '../common/game-context';
import { useDecisionFocus } from '../common/use-decision-focus';
import './banners.css';

interface BannerProps {
  /** Whose banner it is. */
  seat: number;
  tone: 'joy' | 'calm' | 'woe' | 'ruin';
  title: string;
  line: string | null;
  /** Under the line. */
  more?: ReactNode;
  /** With these it puts a question. Ruin has no harmless answer, so there the banner itself takes the focus. */
  buttons?: ReactNode;
  /** The picture. */
  children: ReactNode;
}

/** A poster in the middle of the board. Its animations take their time from the beat, so they follow the speed. */
export function Banner({ seat, tone, title, line, more, buttons, children }: BannerProps): ReactNode {
  const { setup, beat } = useGame().view;
  const ref = useDecisionFocus(tone === 'ruin' && Boolean(buttons));
  const footer = buttons ?? (beat?.held && <Continue />);
  const style = { '--player': TOKEN_COLOURS[setup.seats[seat].token], '--ms': `${beat?.ms ?? 0}ms` };
  return (
    <section
      className={`panel banner ${tone}`}
      aria-label={title}
      style={style}
      ref={ref}
      tabIndex={buttons ? -1 : undefined}
    >
      <div className="banner-picture abreast" aria-hidden>
        {children}
      </div>
      <h2>{title}</h2>
      <p>{line}</p>
      {more}
      {footer && <footer className="row">{footer}</footer>}
    </section>
  );
}
