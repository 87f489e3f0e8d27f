import { worthOf, type Table } from '@property-tycoon/engine';
import { deedsOf, isInGame } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import type { ReplayFrame } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { logLines } from '../../../app/shared/log-lines';
import type { Setup } from '../../../app/shared/setup';
import { money } from '../../../app/shared/words/phrases';
import { STATUS_NAMES } from '../../game/common/people';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { TokenBadge } from '../../ui/art/tokens';

export function Standings({ table, setup }: { table: Table; setup: Setup }): ReactNode {
  return (
    <ol className="players stack scrolls" aria-label={t('Players')} tabIndex={0}>
      {table.players.map((player, seat) => {
        const { token } = setup.seats[seat];
        const playing = isInGame(player);
        const status = player.status !== 'playing' && STATUS_NAMES[player.status]();
        const holdings = t('{deeds, plural, one {# deed} other {# deeds}} · worth {sum}', {
          deeds: deedsOf(table, seat).length,
          sum: money(table.board, worthOf(table, seat)),
        });
        return (
          <li
            key={token}
            className={playing ? 'player' : 'player out'}
            style={{ '--player': TOKEN_COLOURS[token] }}
            aria-current={seat === table.turn}
          >
            <TokenBadge token={token} />
            <b>
              <bdi>{player.name}</bdi>
            </b>
            <b className="player-cash">{playing && money(table.board, player.cash)}</b>
            <div className="player-facts row">
              <p>{[playing && holdings, status].filter(Boolean).join(' · ')}</p>
              {playing && (
                <span className="unseen">
                  {t('On {place}', { place: table.board.squares[player.at].name })}
                </span>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** What led up to a frame, with the lines of its own move picked out. */
export function Lately({ index, table, seats, entries, fresh }: ReplayFrame): ReactNode {
  return (
    <div className="log" role="group" aria-label={t('Log')} tabIndex={0}>
      <div>
        {index === 0 && <p>{t('Nobody has moved yet.')}</p>}
        {logLines(table, seats, entries).map(({ place, entry, text }) => {
          const turn = entries.slice(0, place + 1).findLast((one) => one.type === 'turnStarted');
          const isFresh = place >= entries.length - fresh;
          const looks = [entry.type === 'turnStarted' && 'turn', isFresh && 'fresh'].filter(Boolean);
          const style = turn && { '--player': TOKEN_COLOURS[seats[turn.seat].token] };
          return (
            <p key={place} className={looks.join(' ')} style={style}>
              {text}
            </p>
          );
        })}
      </div>
    </div>
  );
}
