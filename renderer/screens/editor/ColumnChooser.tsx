import { useState, type ReactNode } from 'react';
import { COLUMNS, faultIn } from '../../../app/shared/boards/columns';
import type { ColumnChoice, ColumnName, ColumnQuestion, Holding } from '../../../app/shared/boards/columns';
import { columnLetters } from '../../../app/shared/boards/names';
import { t } from '../../../app/shared/language';
import { Select, type Options } from '../../ui/controls/fields';
import { rich } from '../../ui/rich';
import { FormDialog } from './FormDialog';

type Props = { question: ColumnQuestion; onAnswer: (choice: ColumnChoice) => void; onClose: () => void };

/** Shows a sheet's first rows, for the player to say which column is which. */
export function ColumnChooser({ question, onAnswer, onClose }: Props): ReactNode {
  const [{ holds, firstRow, columns }, setChoice] = useState(question);
  const change = (part: Partial<ColumnQuestion>): void => setChoice((now) => ({ ...now, ...part }));
  const { sheet, rows } = question;
  const filled = [...columns.keys()].filter(
    (at) => question.columns[at] ?? rows.some(({ texts }) => texts[at]),
  );
  const fault = faultIn(columns, holds);
  const hold = (what: Holding): void =>
    change({
      holds: what,
      columns: question.columns.map((one) => (one && one in COLUMNS[what] ? one : null)),
    });
  const holdings: Options<Holding> = [
    ['squares', t('Squares', {}, 'of the board')],
    ['cards', t('Cards')],
  ];
  const numbers = [...new Set([...rows.map(({ number }) => number), question.firstRow])];
  const starts = numbers.map((row) => [row, t('Row {row}', { row }, 'of a spreadsheet')] as const);
  const names = Object.entries({ '': t('Ignore'), ...COLUMNS[holds] }) as Options<ColumnName | ''>;
  const look = (isUsed: unknown): string | undefined => (isUsed ? undefined : 'ignored');
  const form = { title: t('Which column is which?'), next: t('Next'), status: fault, whyNot: fault, onClose };
  const name = { sheet: <bdi>{sheet}</bdi> };
  return (
    <FormDialog {...form} onNext={() => onAnswer({ sheet, firstRow, columns })}>
      <div className="column-chooser stack">
        <p>
          {rich(
            'Check what each column of <b>{sheet}</b> holds, and change any that we guessed wrong.',
            name,
          )}
        </p>
        <div className="row">
          <span aria-hidden>{t('The sheet holds')}</span>
          <Select label={t('The sheet holds')} value={holds} options={holdings} onChange={hold} />
          <span aria-hidden>{t('First row')}</span>
          <Select
            label={t('First row')}
            value={firstRow}
            options={starts}
            onChange={(at) => change({ firstRow: at })}
          />
        </div>
        <div className="sheet-sample">
          <table aria-label={t('The first rows')}>
            <thead>
              <tr>
                <th scope="col">{t('Row', {}, 'of a spreadsheet')}</th>
                {filled.map((column) => (
                  <th key={column} scope="col" className={look(columns[column])}>
                    <Select
                      label={t('Column {letter}', { letter: columnLetters(column) })}
                      value={columns[column] ?? ''}
                      options={names}
                      onChange={(chosen) => change({ columns: columns.with(column, chosen || null) })}
                    />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ number, texts }) => (
                <tr key={number} className={look(number >= firstRow)}>
                  <th scope="row">{number}</th>
                  {filled.map((column) => (
                    <td key={column} className={look(columns[column])}>
                      <bdi>{texts[column]}</bdi>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </FormDialog>
  );
}
