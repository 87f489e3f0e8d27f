import { counted } from '@property-tycoon/engine/internal';
import type { Problem } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { explain } from '../../../app/shared/boards/draft';
import { Message } from './Message';
import { update, type Editor } from './store';

export interface Findings {
  /** These stop the board from being saved. */
  problems: Problem[];
  oddities: Problem[];
}

function goTo({ path: [part, which, card] }: Problem): void {
  if (part === 'squares') update({ tab: 'square', ...(typeof which === 'number' && { square: which }) });
  else if (part === 'decks' && typeof which === 'string')
    update({ tab: 'cards', deck: which, card: Number(card ?? 0) });
  else update({ tab: part === 'groupColours' ? 'groups' : 'board' });
}

export function Notes({
  editor,
  findings: { problems, oddities },
}: {
  editor: Editor;
  findings: Findings;
}): ReactNode {
  const { draft, notes, imported } = editor;
  const cards = Object.values(draft.decks).flat().length;
  return (
    <>
      <h2>Notes</h2>
      <p>
        {counted(draft.squares.length, 'square')} and {counted(cards, 'card')}.{' '}
        {problems.length > 0 ? 'Choose a problem to put it right.' : 'The board is ready to play.'}
      </p>
      <ul className="remarks">
        {[...problems, ...oddities].map((remark, at) => (
          <li key={at}>
            <button type="button" onClick={() => goTo(remark)}>
              <Message grave={at < problems.length} text={explain(draft, remark)} />
            </button>
          </li>
        ))}
      </ul>
      {imported && <h3>From the files</h3>}
      {imported && notes.length === 0 && <p className="soft">They were read with no warnings.</p>}
      <ul className="remarks">
        {notes.map((note) => (
          <li key={note}>
            <Message text={note} />
          </li>
        ))}
      </ul>
    </>
  );
}
