import { money, percent, t } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import type { SaveSummary } from '../../../app/shared/contract/saves';
import { showScreen } from '../../state/app';
import { useReply } from '../../state/use-reply';
import { SeatName } from '../../ui/art/SeatName';
import { Figures } from '../../ui/charts/Figures';
import { capitalised } from '../../ui/controls/capitalised';
import { Page } from '../../ui/controls/Page';
import { GameList } from '../saves/GameList';
import { Improvement } from './Improvement';
import { identityOf, recordsOf } from './records';

function Records({ games }: { games: SaveSummary[] }): ReactNode {
  return (
    <section className="shelf stack">
      <h2>{t('Players’ records')}</h2>
      <div className="sheet">
        <Figures
          caption={t('Players’ records')}
          headings={[
            t('Player', {}, 'column heading'),
            t('Played', {}, 'column heading'),
            t('Won', {}, 'column heading'),
            t('Share won', {}, 'column heading'),
            t('Wins in a row', {}, 'column heading'),
            t('Bankrupt', {}, 'column heading'),
            t('Best final worth', {}, 'column heading'),
          ]}
          rows={recordsOf(games).map(({ seat, played, won, streak, bankrupt, bestWorth, bestBoard }) => ({
            key: identityOf(seat),
            heading: (
              <>
                <SeatName seat={seat} />{' '}
                {seat.playedBy !== 'person' && <span className="soft">{capitalised(seat.playedBy)}</span>}
              </>
            ),
            cells: [
              played,
              <b key="won">{won}</b>,
              percent(won / played, 0),
              streak,
              bankrupt,
              bestWorth > 0 ? money(bestBoard, bestWorth) : '–',
            ],
          }))}
        />
      </div>
    </section>
  );
}

export default function HistoryScreen(): ReactNode {
  const { reply, askAgain } = useReply('saves:list', 'history');
  return (
    <Page title={t('History')} onBack={() => showScreen('title')}>
      {reply?.games.some(({ branch }) => !branch) && <Records games={reply.games} />}
      {reply && <Improvement games={reply.games} />}
      {reply && (
        <GameList
          title={t('Finished games')}
          listing={reply}
          whenEmpty={t(
            'Finish a game, and it will be here with its review, its replay, its statistics and each player’s record.',
          )}
          onChange={askAgain}
        />
      )}
    </Page>
  );
}
