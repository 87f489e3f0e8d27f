import { useEffect, type ReactNode } from 'react';
import { Labelled, Select } from '../../ui/controls/fields';
import { FIRST_DRAFT, useDraft } from './draft';
import { useReply } from '../../state/use-reply';

/** The choice of board at set-up. */
export function BoardChoice(): ReactNode {
  const { reply: entries } = useReply('boards:list');
  const boardId = useDraft((draft) => draft.boardId);
  const chosen = entries?.find(({ id }) => id === boardId);
  const deleted = entries !== undefined && !chosen;
  useEffect(() => {
    if (deleted) useDraft.setState({ boardId: FIRST_DRAFT.boardId });
  }, [deleted]);
  return (
    <Labelled
      name="Board"
      help={`${chosen ? `${chosen.board.squares.length} squares. ` : ''}Make more under Boards.`}
    >
      <Select
        label="Board"
        value={boardId}
        options={(entries ?? []).map(({ id, board }) => [id, board.name])}
        onChange={(id) => useDraft.setState({ boardId: id })}
      />
    </Labelled>
  );
}
