import { Film } from 'lucide-react';
import type { ReactNode } from 'react';
import { tableInLanguage } from '../../../app/shared/boards/in-language';
import type { GameRef, Statistics } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { describeTurningPoint } from '../../../app/shared/words/turning-points';
import { goBack, lookBack, useArchive } from '../../state/archive';
import { useReply } from '../../state/use-reply';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { durationOf, describeOutcome } from '../saves/words';
import { inkOf } from './ink';
import { Investments, Rent } from './Ledgers';
import { Rolls } from './Rolls';
import './statistics.css';
import { Worth } from './Worth';

function TurningPoints({ statistics, game }: { statistics: Statistics; game: GameRef }): ReactNode {
  const { turningPoints, setup, table } = statistics;
  return (
    <section className="sheet stack">
      <h2>{t('Turning points')}</h2>
      {turningPoints.length === 0 && <p className="soft">{t('Nothing came between the players.')}</p>}
      <ol className="turning-points">
        {turningPoints.map((point, index) => (
          <li key={index} style={inkOf(setup.seats[point.seat])}>
            <b>{index + 1}</b>
            <p>
              <span className="soft">{t('Round {round}', { round: point.round })}</span>{' '}
              {describeTurningPoint(table.board, point)}
            </p>
            <Button
              size="small"
              icon={Film}
              aria-label={t('Watch turning point {number}', { number: index + 1 })}
              onClick={() => lookBack('replay', game, point.frame)}
            >
              {t('Watch')}
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function GameStatistics({ game }: { game: GameRef }): ReactNode {
  const { reply, failure } = useReply('statistics:read', game);
  if (!reply) return failure && <p role="alert">{failure}</p>;
  const statistics = { ...reply, table: tableInLanguage(reply.table) };
  return (
    <div className="statistics stack">
      <h2>
        {describeOutcome(statistics)} ({durationOf(statistics.elapsedMs)})
      </h2>
      {statistics.shortfall && (
        <p className="sheet">
          {t('These figures cover only part of the game: {cause}.', { cause: statistics.shortfall })}
        </p>
      )}
      <Worth statistics={statistics} />
      <div className="columns">
        <div className="stack">
          <TurningPoints statistics={statistics} game={game} />
        </div>
        <div className="stack">
          <Rent {...statistics} />
          <Investments {...statistics} />
        </div>
      </div>
      <Rolls {...statistics} />
    </div>
  );
}

/** The statistics of a finished game. */
export default function StatisticsScreen(): ReactNode {
  const game = useArchive((archive) => archive.game);
  const buttons = (
    <Button icon={Film} onClick={() => lookBack('replay', game)}>
      {t('Replay')}
    </Button>
  );
  return (
    <Page title={t('Statistics')} onBack={goBack} buttons={buttons}>
      <GameStatistics game={game} />
    </Page>
  );
}
