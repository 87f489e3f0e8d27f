import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money } from '../../../app/shared/words/phrases';
import { useReply } from '../../state/use-reply';
import { useGame } from '../common/game-context';

function ParOf({ date }: { date: string }): ReactNode {
  const { board } = useGame().view.table;
  const { reply: par } = useReply('daily:par', date);
  return (
    <p className="goal-panel framed">
      <b>
        {typeof par === 'number'
          ? t('Expert’s par is {par}.', { par: money(board, par) })
          : t('Today’s game')}
      </b>
    </p>
  );
}

/** At the table of a day's game. */
export function Par(): ReactNode {
  const { occasion } = useGame().view.setup;
  return occasion?.kind === 'daily' && <ParOf date={occasion.date} />;
}
