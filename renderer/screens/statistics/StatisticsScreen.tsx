import { Film } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { goBack, lookBack, useArchive } from '../../state/archive';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { GameStatistics } from './GameStatistics';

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
