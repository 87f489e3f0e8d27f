import { worthOf } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money, partyName } from '../../../app/shared/words/phrases';
import cup from '../../../assets/art/guide/aim.svg';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Piece } from '../../ui/art/tokens';
import { useGame } from '../common/game-context';
import './pictures.css';

/** A lane for each player, whose piece runs to the cup as their worth nears the target. The only sum on show is their coins. */
export function Race(): ReactNode {
  const { table, setup } = useGame().view;
  const target = table.rules.targetWorth ?? 0;
  const title = t('Race to {sum}', { sum: money(table.board, target) });
  return (
    <section className="race sheet" aria-label={title}>
      <h2>{t('Race to the cup')}</h2>
      <ol style={{ '--lanes': setup.seats.length }}>
        {setup.seats.map(({ token }, seat) => {
          const worth = worthOf(table, seat);
          const style = { '--player': TOKEN_COLOURS[token], '--share': Math.min(1, worth / target) };
          return (
            <li key={seat} style={style}>
              <span className="unseen">{`${partyName(table, seat)}: ${money(table.board, worth)}`}</span>
              <Piece token={token} />
            </li>
          );
        })}
      </ol>
      <img src={cup} alt="" />
    </section>
  );
}
