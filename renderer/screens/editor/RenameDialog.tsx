import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { useState, type ReactNode } from 'react';
import type { Draft } from '../../../app/shared/boards/draft';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { withSquare } from './edits';
import { pastedNames } from './pasted-names';
import { edit } from './store';

/** Far more than the names of the largest board, with other columns beside them. */
const MAX_PASTED = 20_000;

function tally(names: string[], streets: number): string {
  const spare = names.length - streets;
  if (names.length === 0)
    return t('A name to a line, a list with commas or numbers, or a column from a spreadsheet.');
  if (spare === 0) return t('There is a name for every street.');
  if (spare < 0)
    return t('This renames {count} of the {streets} streets. The rest keep their names.', {
      count: names.length,
      streets,
    });
  return t(
    'There are {count} names for {streets, plural, one {# street} other {# streets}}. Those from “{name}” on are not used.',
    { count: names.length, streets, name: names[streets].slice(0, BOARD_LIMITS.nameLength) },
  );
}

/** Renames the streets in order from Go, as one step to undo. */
export function RenameDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const streets = draft.squares.flatMap((square, at) =>
    square.kind === 'street' ? [{ ...square, at }] : [],
  );
  const names = pastedNames(text, streets.length);
  const used = names.slice(0, streets.length);
  const tooLong = used.findIndex(({ length }) => length > BOARD_LIMITS.nameLength);
  const problem =
    tooLong < 0
      ? null
      : t('Name {number} is longer than the limit of {most} characters.', {
          number: tooLong + 1,
          most: BOARD_LIMITS.nameLength,
        });
  const rename = (): void => {
    edit((before) =>
      used.reduce(
        (now, name, nth) => withSquare(now, streets[nth].at, { ...now.squares[streets[nth].at], name }),
        before,
      ),
    );
    onClose();
  };
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      <Button
        look="primary"
        whyNot={names.length === 0 ? t('Paste some names first.') : problem}
        onClick={rename}
      >
        {t('Rename')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('Rename the streets')} onClose={onClose} buttons={buttons}>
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
          {streets.map(({ at, name, group }, nth) => (
            <li key={at} style={{ borderColor: draft.groupColours[group] }}>
              {nth < used.length ? <b dir="auto">{used[nth]}</b> : <bdi className="soft">{name}</bdi>}
            </li>
          ))}
        </ol>
        <p role="status" className={problem ? 'problem' : undefined}>
          {problem ?? tally(names, streets.length)}
        </p>
      </div>
    </Dialog>
  );
}
