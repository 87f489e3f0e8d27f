import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { useState, type ReactNode } from 'react';
import type { Draft } from '../../../app/shared/boards/draft';
import { boardWord } from '../../../app/shared/boards/in-language';
import { tidyText } from '../../../app/shared/boards/names';
import type { BoardEntry } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { TextField } from '../../ui/controls/fields';
import { rich } from '../../ui/rich';
import { freeName, withPicturesOf } from './edits';
import { boardNameProblem } from './Field';
import { FormDialog } from './FormDialog';

interface NameTakenProps {
  draft: Draft;
  namesake: BoardEntry;
  /** Of the other boards in the library. */
  names: string[];
  onSave: (draft: Draft, over?: string) => void;
  onClose: () => void;
}

/** A board may take the place of its namesake in the library, or another name. */
export function NameTakenDialog({ draft, namesake, names, onSave, onClose }: NameTakenProps): ReactNode {
  const taken = boardWord(draft.name);
  const [name, setName] = useState(
    freeName(taken.slice(0, BOARD_LIMITS.nameLength - 4), names.map(boardWord)),
  );
  const problem = boardNameProblem(name, names);
  const [replaceable, replacement] = [!namesake.builtIn, withPicturesOf(draft, namesake.board)];
  const rename = (): void => (problem ? undefined : onSave({ ...draft, name: tidyText(name) }));
  const buttons = replaceable && (
    <Button look="danger" onClick={() => onSave(replacement, namesake.id)}>
      {t('Replace')}
    </Button>
  );
  const dialog = { title: t('That name is in your library'), next: t('Rename'), buttons, onClose };
  const field = { label: t('New name'), value: name, problem, maxLength: BOARD_LIMITS.nameLength };
  return (
    <FormDialog {...dialog} wide={false} whyNot={problem} onNext={rename}>
      <div className="stack">
        <p>
          {rich('There is already a board called <b>{name}</b>.', { name: <bdi>{taken}</bdi> })}{' '}
          {replaceable
            ? t('Rename the new one to keep both, or let it replace the old one.')
            : t('It comes with the game, so the new one needs a name of its own.')}
        </p>
        {replaceable && replacement !== draft && (
          <p className="soft">{t('Replacing keeps the old board’s pictures, since the new one has none.')}</p>
        )}
        <label className="field">
          <span className="soft">{t('New name')}</span>
          <TextField {...field} dir="auto" onChange={setName} onEnter={rename} />
        </label>
      </div>
    </FormDialog>
  );
}
