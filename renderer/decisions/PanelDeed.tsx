import type { ReactNode } from 'react';
import { DeedFace } from '../board/DeedFace';
import { useAppearance } from '../state/appearance';
import { useGame } from '../table/game-context';

/** The lettering of a deed or a card in a panel: it follows the text size as far as the window leaves room. */
export function useFaceEm(): number {
  return useAppearance(({ rem }) => Math.min(rem, Math.floor(Math.min(innerHeight / 44, innerWidth / 70))));
}

export function PanelDeed({ square }: { square: number }): ReactNode {
  return <DeedFace table={useGame().view.table} square={square} em={useFaceEm()} />;
}
