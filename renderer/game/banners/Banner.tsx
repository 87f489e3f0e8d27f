import type { CSSProperties, ReactNode } from 'react';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Continue } from '../common/Continue';
import { useGame } from '../common/game-context';
import './banners.css';

interface BannerProps {
  /** Whose banner it is. */
  seat: number;
  tone: 'joy' | 'woe';
  title: string;
  line: string | null;
  /** The picture. */
  children: ReactNode;
}

/** A poster in the middle of the board. Its animations take their time from the beat, so they follow the speed. */
export function Banner({ seat, tone, title, line, children }: BannerProps): ReactNode {
  const { setup, beat } = useGame().view;
  const style = { '--player': TOKEN_COLOURS[setup.seats[seat].token], '--ms': `${beat?.ms ?? 0}ms` };
  return (
    <section className={`panel banner ${tone}`} aria-label={title} style={style as CSSProperties}>
      <div className="banner-picture" aria-hidden>
        {children}
      </div>
      <h2>{title}</h2>
      <p>{line}</p>
      {beat?.held && (
        <footer className="row">
          <Continue />
        </footer>
      )}
    </section>
  );
}
