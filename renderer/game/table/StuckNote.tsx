import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { showDialog } from '../../state/app';
import { send } from '../../state/game';
import { Button } from '../../ui/controls/Button';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';
import { returnToDecision } from './use-table-commands';

function playOn(): void {
  send({ type: 'PLAY_ON' });
  returnToDecision();
}

/** Before a person's throw, says that no end is in sight, and offers one. */
export function StuckNote(): ReactNode {
  const { stuck, asking, stage, paused, table } = useGame().view;
  const covered = usePanels(({ panel }) => panel !== null) || paused;
  if (!stuck || asking === null || stage !== 'ROLL' || covered) return null;
  return (
    <div className="note abreast framed" role="note" aria-label={t('The game is stuck')}>
      <Hourglass aria-hidden />
      <p role="status">
        {table.rules.trading
          ? t('The game is stuck: without a trade, these rents may never ruin anybody.')
          : t('The game is stuck: these rents may never ruin anybody.')}
      </p>
      <div className="stack">
        <Button size="small" onClick={() => showDialog('finish')}>
          {t('Count up')}
        </Button>
        <Button look="quiet" size="small" onClick={playOn}>
          {t('Keep playing')}
        </Button>
      </div>
    </div>
  );
}
