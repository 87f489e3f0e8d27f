import { useState, type ReactNode } from 'react';
import {
  COLUMNS,
  faultIn,
  LABEL_OF,
  type ColumnChoice,
  type ColumnName,
  type ColumnQuestion,
  type Holding,
} from '../../../app/shared/boards/columns';
import { columnLetters } from '../../../app/shared/boards/names';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Select } from '../../ui/controls/fields';
import { rich } from '../../ui/rich';
import './import.css';

interface ColumnChooserProps {
  question: ColumnQuestion;
  onAnswer: (choice: ColumnChoice) => void;
  onClose: () => void;
}

/** Shows a sheet's first rows, for the player to say which column is which. */
export function ColumnChooser({ question, onAnswer, onClose }: ColumnChooserProps): ReactNode {
  const [{ holds, firstRow, columns }, setChoice] = useState(question);
  const change = (part: Partial<ColumnQuestion>): void => setChoice((now) => ({ ...now, ...part }));
  const { sheet, rows } = question;
  const filled = [...columns.keys()].filter(
    (column) => rows.some(({ texts }) => texts[column]) || question.columns[column],
  );
  const fault = faultIn(columns, holds);
  const hold = (what: Holding): void =>
    change({
      holds: what,
      columns: question.columns.map((name) => (name && name in COLUMNS[what] ? name : null)),
    });
  const buttons = (
    <>
      <p className="column-fault loss" role="status">
        {fault}
      </p>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      <Button look="primary" whyNot={fault ?? null} onClick={() => onAnswer({ sheet, firstRow, columns })}>
        {t('Next')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('Which column is which?')} onClose={onClose} buttons={buttons}>
      <div className="column-chooser stack">
        <p>
          {rich('Check what each column of <b>{sheet}</b> holds, and change any that we guessed wrong.', {
            sheet: <bdi>{sheet}</bdi>,
          })}
        </p>
        <div className="row">
          <span aria-hidden>{t('The sheet holds')}</span>
          <Select<Holding>
            label={t('The sheet holds')}
            value={holds}
            options={[
              ['squares', t('Squares', {}, 'of the board')],
              ['cards', t('Cards')],
            ]}
            onChange={hold}
          />
          <span aria-hidden>{t('First row')}</span>
          <Select
            label={t('First row')}
            value={String(firstRow)}
            options={[...new Set([...rows.map(({ number }) => number), question.firstRow])].map((row) => [
              `${row}`,
              t('Row {row}', { row }, 'of a spreadsheet'),
            ])}
            onChange={(row) => change({ firstRow: Number(row) })}
          />
        </div>
        <div className="sheet-sample">
          <table aria-label={t('The first rows')}>
            <thead>
              <tr>
                <th scope="col">{t('Row', {}, 'of a spreadsheet')}</th>
                {filled.map((column) => (
                  <th key={column} scope="col" className={columns[column] ? undefined : 'ignored'}>
                    <Select<ColumnName | ''>
                      label={t('Column {letter}', { letter: columnLetters(column) })}
                      value={columns[column] ?? ''}
                      options={[
                        ['', t('Ignore')],
                        ...(Object.keys(COLUMNS[holds]) as ColumnName[]).map(
                          (name) => [name, LABEL_OF[name]()] as const,
                        ),
                      ]}
                      onChange={(name) => change({ columns: columns.with(column, name || null) })}
                    />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ number, texts }) => (
                <tr key={number} className={number < firstRow ? 'ignored' : undefined}>
                  <th scope="row">{number}</th>
                  {filled.map((column) => (
                    <td key={column} className={columns[column] ? undefined : 'ignored'}>
                      <bdi>{texts[column]}</bdi>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </Dialog>
  );
}
