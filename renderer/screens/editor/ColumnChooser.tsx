import { useState, type ReactNode } from 'react';
import {
  COLUMNS,
  faultIn,
  type ColumnChoice,
  type ColumnName,
  type ColumnQuestion,
  type Holding,
} from '../../../app/shared/boards/columns';
import { columnLetters } from '../../../app/shared/boards/names';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Select } from '../../ui/controls/fields';
import './columns.css';

const HOLDINGS: [Holding, string][] = [
  ['squares', 'Squares'],
  ['cards', 'Cards'],
];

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
      <Button onClick={onClose}>Cancel</Button>
      <Button look="primary" whyNot={fault ?? null} onClick={() => onAnswer({ sheet, firstRow, columns })}>
        Import
      </Button>
    </>
  );
  return (
    <Dialog wide title="Which column is which?" onClose={onClose} buttons={buttons}>
      <div className="column-chooser stack">
        <p>
          The headings of{' '}
          <b>
            <bdi>{sheet}</bdi>
          </b>{' '}
          do not say. Here are its first rows, under our best guess: change any column that is wrong.
        </p>
        <div className="row">
          <span aria-hidden>The sheet holds</span>
          <Select label="The sheet holds" value={holds} options={HOLDINGS} onChange={hold} />
          <span aria-hidden>starting at</span>
          <Select
            label="Starting at"
            value={String(firstRow)}
            options={[...new Set([...rows.map(({ number }) => number), question.firstRow])].map((row) => [
              `${row}`,
              `Row ${row}`,
            ])}
            onChange={(row) => change({ firstRow: Number(row) })}
          />
        </div>
        <div className="sheet-sample">
          <table aria-label="The first rows">
            <thead>
              <tr>
                <th scope="col">Row</th>
                {filled.map((column) => (
                  <th key={column} scope="col" className={columns[column] ? undefined : 'ignored'}>
                    <Select<ColumnName | ''>
                      label={`Column ${columnLetters(column)}`}
                      value={columns[column] ?? ''}
                      options={[
                        ['', 'Ignore'],
                        ...(Object.entries(COLUMNS[holds]) as [ColumnName, string][]),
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
