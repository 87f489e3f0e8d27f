import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { useState, type ReactNode } from 'react';
import type { Draft } from '../../../app/shared/boards/draft';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import { t } from '../../../app/shared/language';
import { FormDialog } from './FormDialog';
import { pastedNames } from './pasted-names';
import { edit } from './store';

/** Far more than the names of the largest board, with other columns beside them. */
const MAX_PASTED = 20_000;

function tally(names: string[], streets: number): string {
  const [count, spare] = [names.length, names.length - streets];
  if (count === 0)
    return t('A name to a line, a list with commas or numbers, or a column from a spreadsheet.');
  if (spare === 0) return t('There is a name for every street.');
  if (spare < 0)
    return t('This renames {count} of the {streets} streets. The rest keep their names.', { count, streets });
  return t(
    'There are {count} names for {streets, plural, one {# street} other {# streets}}. Those from “{name}” on are not used.',
    { count, streets, name: names[streets].slice(0, BOARD_LIMITS.nameLength) },
  );
}

/** Renames the streets in order from Go, as one step to undo. */
export function RenameDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const { squares, groupColours } = boardInLanguage(draft);
  const streets = squares.flatMap((square, at) => (square.kind === 'street' ? [{ ...square, at }] : []));
  const names = pastedNames(text, streets.length);
  const used = new Map(names.slice(0, streets.length).map((name, nth) => [streets[nth].at, name]));
  const most = BOARD_LIMITS.nameLength;
  const number = [...used.values()].findIndex(({ length }) => length > most) + 1;
  const problem =
    number > 0 ? t('Name {number} is longer than the limit of {most} characters.', { number, most }) : null;
  const whyNot = names.length === 0 ? t('Paste some names first.') : problem;
  const form = { whyNot, onClose, status: problem ?? tally(names, streets.length) };
  const rename = (): void => {
    edit({ ...draft, squares: draft.squares.map((one, at) => ({ ...one, name: used.get(at) ?? one.name })) });
    onClose();
  };
  return (
    <FormDialog title={t('Rename the streets')} next={t('Rename')} onNext={rename} {...form}>
      <div className="renaming">
        <label className="field">
          <span className="soft">{t('Street names, in order from Go')}</span>
          <textarea
            className="input"
            dir="auto"
            autoComplete="off"
            maxLength={MAX_PASTED}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <ol aria-label={t('The streets as they will be')} tabIndex={0}>
          {streets.map(({ at, name, group }) => (
            <li key={at} style={{ borderColor: groupColours[group] }}>
              {used.has(at) ? <b dir="auto">{used.get(at)}</b> : <bdi className="soft">{name}</bdi>}
            </li>
          ))}
        </ol>
      </div>
    </FormDialog>
  );
}
