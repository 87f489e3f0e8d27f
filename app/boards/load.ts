import type { Board } from '@property-tycoon/engine';
import type { ColumnChoice, ColumnQuestion } from '../shared/boards/columns';
import { boardOf } from '../shared/boards/draft';
import type { Pictures } from '../shared/boards/pictures';

/** Only the commands load a board this way, and they speak English. */
function refusal(problems: string[], question?: ColumnQuestion): Error {
  if (!question || question.answered) return new Error(problems.join('\n'));
  const { sheet, firstRow, columns } = question;
  const guess = `--columns "${sheet}=${firstRow}:${columns.map((name) => name ?? '-').join(',')}"`;
  return new Error(
    `${problems.join('\n')}\nSay which column is which, from A on, and where the table starts. The best guess is:\n  ${guess}`,
  );
}

/** The board that the files describe. A refusal is an Error whose message lists every problem. */
export async function loadBoard(
  files: string[],
  choices: ColumnChoice[] = [],
): Promise<{ board: Board; warnings: string[]; pictures?: Pictures }> {
  // Loaded on demand, so that commands which read no board do not wait for the readers.
  const { importBoard } = await import('./import/assemble');
  const { draft, problems, warnings, question, pictures } = importBoard(
    files.map((file) => ({ name: file, path: file })),
    choices,
  );
  if (!draft || problems.length > 0) throw refusal(problems, question);
  return { board: boardOf(draft), warnings, pictures };
}
