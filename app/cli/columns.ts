import { InvalidArgumentError, Option } from 'commander';
import { faultIn, LABEL_OF, type ColumnChoice, type ColumnName } from '../shared/boards/columns';

const NAMES = Object.keys(LABEL_OF) as ColumnName[];

function choiceIn(value: string, earlier: ColumnChoice[] = []): ColumnChoice[] {
  const [, sheet, row, list] = /^(?:(.+)=)?(?:([1-9]\d*):)?(.*)$/s.exec(value) ?? [];
  const columns = list.split(',').map((written) => {
    const word = written.trim().toLowerCase();
    const name = NAMES.find((one) => one === word || LABEL_OF[one]().toLowerCase() === word);
    if (name || word === '' || word === '-') return name ?? null;
    throw new InvalidArgumentError(`A column is one of ${NAMES.join(', ')}, or - to ignore it.`);
  });
  const fault = faultIn(columns);
  if (fault) throw new InvalidArgumentError(fault);
  return [...earlier, { sheet, firstRow: row ? Number(row) : undefined, columns }];
}

export function columnsOption(): Option {
  const help = `a sheet's columns from A on, as [SHEET=][FIRST ROW:]name,-,price,… (once for each sheet): ${NAMES.join(', ')}, or - to ignore one`;
  return new Option('--columns <list>', help).argParser(choiceIn);
}
