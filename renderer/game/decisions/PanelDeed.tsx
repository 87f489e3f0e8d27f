import type { ReactNode } from 'react';
import { DeedFace } from '../../board/DeedFace';
import { useAppearance } from '../../state/appearance';
import { useGame } from '../common/game-context';

export function PanelDeed({ square }: { square: number }): ReactNode {
  return (
    <DeedFace table={useGame().view.table} em={useAppearance(({ rem }) => rem)} square={square} onOffer />
  );
}
