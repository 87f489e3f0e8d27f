import { t } from '@property-tycoon/engine/internal';
import { FolderOpen, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SaveSummary } from '../../../app/shared/contract/saves';
import { Button } from '../../ui/controls/Button';
import { focusOnMount } from '../../ui/controls/focus';
import { showScreen, tell } from '../../state/app';
import { momentOf } from '../saves/words';

export function ContinueButton({ game: { ref, table } }: { game: SaveSummary }): ReactNode {
  return (
    <Button
      look="primary"
      size="large"
      ref={focusOnMount}
      tip={momentOf(table)}
      onClick={() => tell('saves:open', ref)}
    >
      {t('Continue', {}, 'a saved game')}
    </Button>
  );
}

export function ArchiveButtons(): ReactNode {
  return (
    <>
      <Button look="quiet" icon={FolderOpen} onClick={() => showScreen('saves')}>
        {t('Saved games')}
      </Button>
      <Button look="quiet" icon={Trophy} onClick={() => showScreen('history')}>
        {t('History')}
      </Button>
    </>
  );
}
