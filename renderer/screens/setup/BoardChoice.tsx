import { STANDARD_BOARD } from '@property-tycoon/engine';
import { useEffect, useId, type ReactNode } from 'react';
import { boardWord } from '../../../app/shared/boards/in-language';
import type { BoardEntry } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { bareTable } from '../../board/square-facts';
import { Thumbnail } from '../../board/Thumbnail';
import { chooseBoard, FIRST_DRAFT, useDraft } from './draft';

/** The choice of board at set-up. */
export function BoardChoice({ entries }: { entries?: BoardEntry[] }): ReactNode {
  const boardId = useDraft((draft) => draft.boardId);
  const deleted = entries?.every(({ id }) => id !== boardId);
  const group = useId();
  useEffect(() => {
    if (deleted) chooseBoard(FIRST_DRAFT.boardId, STANDARD_BOARD);
  }, [deleted]);
  return (
    <section className="sheet titled-aside abreast">
      <h2>{t('Where?')}</h2>
      <div className="boards-to-pick" role="radiogroup" aria-label={t('Board')}>
        {entries?.map(({ id, board }) => (
          <label className="pick framed" key={id}>
            <input
              type="radio"
              name={group}
              checked={id === boardId}
              onChange={() => chooseBoard(id, board)}
            />
            <div aria-hidden>
              <Thumbnail table={bareTable(board)} setup={{ seats: [] }} />
            </div>
            <span>
              <b>{boardWord(board.name)}</b>{' '}
              {t('{count, plural, one {# square} other {# squares}}', { count: board.squares.length })}
            </span>
          </label>
        ))}
      </div>
    </section>
  );
}
