import type { ReactNode } from 'react';
import type { ReplayFrame } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { placeOf } from './story';

/** Where a frame stands in its game. */
export function Place({ frame, moves }: { frame: ReplayFrame; moves: number }): ReactNode {
  return (
    <header>
      <h2>{placeOf(frame)}</h2>
      <p className="soft">{t('Move {move, number} of {moves, number}', { move: frame.index, moves })}</p>
    </header>
  );
}
