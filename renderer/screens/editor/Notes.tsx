import type { Problem } from '@property-tycoon/engine';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { explain } from '../../../app/shared/boards/draft';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { Message } from './Message';
import { update, type Editor } from './store';

/** `problems` stop the board from being saved. */
type Remarks = { problems: Problem[]; oddities: Problem[] };

/** What the importer said, but for what has since been changed. */
export function standingNotes({ draft, notes, subjects = {} }: Editor): string[] {
  const cards = Object.values(draft.decks).flat();
  const parts = [...draft.squares, ...cards, draft.stationRents, draft.utilityMultipliers];
  const standing = parts.map((part) => JSON.stringify(part));
  return notes.filter((note) => !Object.hasOwn(subjects, note) || standing.includes(subjects[note]));
}

function goTo({ path: [part, which, card] }: Problem): void {
  if (part === 'squares') update({ tab: 'square', ...(typeof which === 'number' && { square: which }) });
  else if (part === 'decks' && typeof which === 'string')
    update({ tab: 'cards', deck: which, card: Number(card ?? 0) });
  else update({ tab: part === 'groupColours' ? 'groups' : 'board' });
}

export function Notes({ editor, remarks }: { editor: Editor; remarks: Remarks }): ReactNode {
  const { draft, imported } = editor;
  const { problems, oddities } = remarks;
  const notes = standingNotes(editor);
  const counts = { squares: draft.squares.length, cards: Object.values(draft.decks).flat().length };
  const dismissal = {
    look: 'quiet',
    size: 'small',
    icon: X,
    'aria-label': t('Dismiss', {}, 'a note'),
  } as const;
  return (
    <>
      <h2>{t('Notes', {}, 'remarks on a board')}</h2>
      <p>
        {t('{squares} squares and {cards, plural, one {# card} other {# cards}}.', counts)}{' '}
        {problems.length > 0 ? t('Choose a problem to put it right.') : t('The board is ready to play.')}
      </p>
      {problems.length + oddities.length === 0 && (
        <p className="soft">{t('The board is checked as you edit, and anything amiss is listed here.')}</p>
      )}
      <ul className="remarks">
        {[...problems, ...oddities].map((remark, at) => (
          <li key={at}>
            <button type="button" onClick={() => goTo(remark)}>
              <Message grave={at < problems.length} text={explain(boardInLanguage(draft), remark)} />
            </button>
          </li>
        ))}
      </ul>
      {imported && <h3>{t('From the files')}</h3>}
      {imported && notes.length === 0 && <p className="soft">{t('Nothing else needs a look.')}</p>}
      <ul className="remarks">
        {notes.map((note) => (
          <li key={note} className="abreast file-note">
            <Message text={note} />
            <Button
              {...dismissal}
              onClick={() => update({ notes: editor.notes.filter((one) => one !== note) })}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
