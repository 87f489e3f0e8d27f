import type { Board } from '@property-tycoon/engine';
import type { ColumnChoice, ColumnQuestion } from '../shared/boards/columns';
import { boardOf } from '../shared/boards/draft';
import type { Pictures } from '../shared/boards/pictures';

function howToAnswer({ sheet, firstRow, columns }: ColumnQuestion): string {
  const names = columns.map((name) => name ?? '-').join(',');
  return `Say which column is which, from A on, and where the table starts. The best guess is:\n  --columns "${sheet}=${firstRow}:${names}"`;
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
  const advice = question && !question.answered ? [howToAnswer(question)] : [];
  if (!draft || problems.length > 0) throw new Error([...problems, ...advice].join('\n'));
  return { board: boardOf(draft), warnings, pictures };
}
