import type { ReactNode } from 'react';
import type { PlayerRecord } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Piece } from '../../ui/art/tokens';
import { Portrait } from '../../ui/art/Portrait';
import { Poster } from '../../ui/art/Poster';

const HUTS = 3;

function Champion({ seat }: Pick<PlayerRecord, 'seat'>): ReactNode {
  const face = seat.playedBy === 'person' ? seat.portrait : seat.character;
  return face ? <Portrait face={face} mood="delighted" /> : <Piece token={seat.token} />;
}

/** Those with most wins, each on a beach hut as tall as their share of them. */
export function Champions({ records }: { records: PlayerRecord[] }): ReactNode {
  const winners = records.filter(({ won }) => won > 0).sort((one, other) => other.won - one.won);
  return (
    <div className="champions">
      <Poster />
      <ol aria-label={t('Most wins')}>
        {winners.slice(0, HUTS).map(({ identity, seat, won }) => (
          <li
            key={identity}
            style={{ '--player': TOKEN_COLOURS[seat.token], '--height': won / winners[0].won }}
          >
            <Champion seat={seat} />
            <div className="hut">
              <p>
                <bdi>{seat.name}</bdi> <b>{t('{won, plural, one {# win} other {# wins}}', { won })}</b>
              </p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
