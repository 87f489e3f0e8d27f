import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { MAX_SAVE_NAME_LENGTH } from '../../../app/shared/save-limits';
import { exportGame } from '../../state/export';
import { currentView } from '../../state/game';
import { request } from '../../state/ipc';
import { confirmDone } from '../../state/notices';
import { useIsRated } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { NameDialog } from '../saves/NameDialog';
import { momentOf } from '../saves/words';

function suggestedName(): string {
  const table = currentView()?.table;
  if (!table) return '';
  const name = momentOf(table);
  return name.length <= MAX_SAVE_NAME_LENGTH
    ? name
    : t('{count} players, round {round}', { count: table.players.length, round: table.round });
}

async function saveAs(name: string): Promise<void> {
  await request('saves:save', name);
  confirmDone(t('Saved as “{name}”', { name }));
}

export function SaveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const isRated = useIsRated(currentView()?.id);
  const exportButton = (
    <Button onClick={() => void exportGame('current').then((written) => written && onClose())}>
      {t('Export to a file…')}
    </Button>
  );
  return (
    <NameDialog
      title={t('Save game')}
      verb={t('Save', {}, 'verb')}
      suggestion={suggestedName()}
      onName={saveAs}
      onClose={onClose}
      otherButtons={exportButton}
    >
      <p>
        {t(
          'The game saves itself after every move. Give this moment a name, and you can come back to it however play goes on.',
        )}{' '}
        {isRated && t('Going back to it ends this game’s rating.')}
      </p>
    </NameDialog>
  );
}
