import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { useState, type ReactNode } from 'react';
import { boardWord } from '../../../app/shared/boards/in-language';
import { sameName, tidyText } from '../../../app/shared/boards/names';
import type { BoardEntry } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { TextField } from '../../ui/controls/fields';
import { rich } from '../../ui/rich';
import { freeName, withPicturesOf } from './edits';
import { nameProblem } from './Field';
import { openEditor, type NameTaken, type Work } from './store';

/** Null if no other board in the library has the name of this one. */
export function nameTakenBy(library: BoardEntry[], work: Work): NameTaken | null {
  const others = library.filter(({ id }) => id !== work.id);
  const namesake = others.findLast(({ board }) =>
    sameName(boardWord(board.name), boardWord(work.draft.name)),
  );
  return namesake ? { work, namesake, names: others.map(({ board }) => board.name) } : null;
}

/** A board may take the place of its namesake in the library, or another name. */
export function NameTakenDialog({
  work,
  namesake,
  names,
  onSettled = openEditor,
  onClose,
}: NameTaken & { onSettled?: (work: Work) => void; onClose: () => void }): ReactNode {
  const { draft } = work;
  const taken = boardWord(draft.name);
  const [name, setName] = useState(() =>
    freeName(taken.slice(0, BOARD_LIMITS.nameLength - 4), names.map(boardWord)),
  );
  const problem = nameProblem(name, names);
  const replaceable = !namesake.builtIn;
  const replacement = withPicturesOf(draft, namesake.board);
  const rename = (): void => {
    if (!problem) onSettled({ ...work, draft: { ...draft, name: tidyText(name) } });
  };
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      {replaceable && (
        <Button look="danger" onClick={() => onSettled({ ...work, id: namesake.id, draft: replacement })}>
          {t('Replace')}
        </Button>
      )}
      <Button look="primary" whyNot={problem} onClick={rename}>
        {t('Rename')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('That name is in your library')} onClose={onClose} buttons={buttons}>
      <div className="stack">
        <p>
          {rich('There is already a board called <b>{name}</b>.', { name: <bdi>{taken}</bdi> })}{' '}
          {replaceable
            ? t('Rename the new one to keep both, or let it replace the old one when you save.')
            : t('It comes with the game, so the new one needs a name of its own.')}
        </p>
        {replaceable && replacement !== draft && (
          <p className="soft">{t('Replacing keeps the old board’s pictures, since the new one has none.')}</p>
        )}
        <label className="field">
          <span className="soft">{t('New name')}</span>
          <TextField
            dir="auto"
            maxLength={BOARD_LIMITS.nameLength}
            label={t('New name')}
            value={name}
            problem={problem}
            onChange={setName}
            onEnter={rename}
          />
        </label>
      </div>
    </Dialog>
  );
}
