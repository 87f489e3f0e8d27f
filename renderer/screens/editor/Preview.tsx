import type { Board } from '@property-tycoon/engine';
import { isDeed } from '@property-tycoon/engine/rules';
import { Suspense, useMemo, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { bareTable } from '../../board/square-facts';
import { BoardPicture } from '../../board/BoardPicture';
import { CardFace } from '../../board/CardFace';
import { DeedFace, deedSize } from '../../board/DeedFace';
import { styleOf, type Geometry } from '../../board/geometry';
import { SquareList } from '../../board/SquareList';
import { useAppearance } from '../../state/appearance';
import { update, type Editor } from './store';

const CARD = { width: 19, height: 12 };
const SHARE_OF_CENTRE = 0.9;

/** The real board, with the deed or the card that is being edited in its middle. */
export function Preview({ board, editor }: { board: Board; editor: Editor }): ReactNode {
  const { draft, tab, square, deck, card } = editor;
  const table = useMemo(() => bareTable(board), [board]);
  const rem = useAppearance((appearance) => appearance.rem);
  const face = ({ centre }: Geometry): ReactNode => {
    const emFor = ({ width, height }: typeof CARD): number =>
      Math.min(
        rem * 1.05,
        (centre.width * SHARE_OF_CENTRE) / width,
        (centre.height * SHARE_OF_CENTRE) / height,
      );
    if (tab === 'cards' && deck !== '') {
      const pending = draft.decks[deck][card].effect ? undefined : t('Needs an effect');
      return <CardFace {...{ board, deck, card, pending }} side="front" em={emFor(CARD)} />;
    }
    if (tab === 'square' && isDeed(board.squares[square]))
      return <DeedFace table={table} square={square} em={emFor(deedSize(table, square))} />;
    return null;
  };
  const overlay = (geometry: Geometry): ReactNode => (
    <>
      <div className="preview-face" style={styleOf(geometry.centre)} aria-hidden>
        {face(geometry)}
      </div>
      <SquareList
        table={table}
        geometry={geometry}
        lit={tab === 'square' ? [square] : []}
        onChoose={(chosen) => update({ tab: 'square', square: chosen })}
      />
    </>
  );
  // While the board waits for its drawings, the form must stay in view and keep the focus.
  return (
    <Suspense fallback={<div />}>
      <BoardPicture board={board} overlay={overlay} />
    </Suspense>
  );
}
