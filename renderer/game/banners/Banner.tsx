import { meansOf } from '@property-tycoon/engine';
import type { Charge } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { money, partyName, placeName } from '../../../app/shared/words/phrases';
import { buildingsOf } from '../../board/square-facts';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Continue, useDecisionFocus } from '../common/Answer';
import { useGame } from '../common/game-context';
import { Figure } from '../common/people';
import './banners.css';

interface BannerProps {
  /** Whose banner it is. */
  seat: number;
  tone: 'joy' | 'calm' | 'woe' | 'ruin';
  title: string;
  line?: string | null;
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

/** The debt on show, or put to a person, if nothing that its debtor owns can meet it. */
export function ruinOf({ beat, table, asking }: GameView): Charge | null {
  const subject = beat?.event ?? (asking !== null && table.decision);
  const charge = subject && 'charge' in subject && subject.charge;
  return charge && meansOf(table, charge.from) < charge.amount ? charge : null;
}

/** The landing that a player cannot survive. */
export function Ruin({
  charge,
  ...rest
}: { charge: Charge } & Pick<BannerProps, 'line' | 'buttons'>): ReactNode {
  const { table } = useGame().view;
  const { from, to, amount, reason, square } = charge;
  const means = meansOf(table, from);
  const title =
    reason === 'rent'
      ? t('Ruin on {place}', { place: placeName(table.board, square) })
      : t('{name} faces ruin', { name: partyName(table, from) });
  const shortfall = (
    <p className="shortfall" style={{ '--share': means / amount }}>
      <span>{t('With everything sold: {sum}', { sum: money(table.board, means) })}</span>
      <b>{t('{sum} short', { sum: money(table.board, amount - means) })}</b>
    </p>
  );
  return (
    <Banner seat={from} tone="ruin" title={title} more={shortfall} {...rest}>
      <div className="looming">
        {buildingsOf(table, reason === 'rent' ? table.buildings[square] : 0).map((picture, index) => (
          <img key={index} src={picture} alt="" />
        ))}
      </div>
      <div className="toppled">
        <Figure seat={from} />
      </div>
      <b className="stamp">{money(table.board, amount)}</b>
      <Figure seat={to} />
    </Banner>
  );
}
