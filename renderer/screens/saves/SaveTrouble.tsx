import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Trouble } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { rich } from '../../ui/rich';
import { useGameStore } from '../../state/game';
import { exportGame, reportExport } from '../../state/export';
import { request } from '../../state/ipc';
import { useSaveNotices } from '../../state/notices';
import './notices.css';

const WORDS: Record<Trouble['kind'], (values: { trouble: string }) => ReactNode> = {
  game: (values) =>
    rich(
      '<b>Your game is not being saved: {trouble}.</b> You can play on, but export it before you quit.',
      values,
    ),
  board: (values) =>
    rich(
      '<b>Your changes to the board are not being kept: {trouble}.</b> You can carry on, but export it before you quit.',
      values,
    ),
  players: (values) =>
    rich(
      '<b>Your players’ progress is not being saved: {trouble}.</b> You can play on, but export it before you quit.',
      values,
    ),
};

/** A strip above every screen while autosaving fails. It cannot be dismissed, so it covers nothing. */
export function SaveTrouble(): ReactNode {
  const trouble = useSaveNotices((notices) => notices.trouble);
  const isPlaying = useGameStore(({ game }) => game !== null);
  if (!trouble) return null;
  return (
    <div className="save-trouble abreast" role="alert">
      <TriangleAlert aria-hidden />
      <p>{WORDS[trouble.kind]({ trouble: trouble.cause })}</p>
      {isPlaying && trouble.kind === 'game' && (
        <Button size="small" onClick={() => void exportGame('current')}>
          {t('Export…')}
        </Button>
      )}
      {trouble.kind === 'players' && (
        <Button size="small" onClick={() => void reportExport(request('players:export', null))}>
          {t('Export…')}
        </Button>
      )}
    </div>
  );
}
