import type { Board } from '@property-tycoon/engine';
import type { ColumnChoice } from '../shared/boards/columns';
import { boardOf } from '../shared/boards/draft';
import type { Pictures } from '../shared/boards/pictures';
import type { Imported } from '../shared/contract/boards';

/** As a shell takes it whole. */
const asArgument = (text: string): string =>
  /["$`!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;

/** Only the commands load a board this way, and they speak English. */
function refusal({ problems, question, questions, draft }: Imported, earlier: ColumnChoice[]): Error {
  const lines = [...problems];
  if (draft ?? questions.length > 0)
    lines.push('Put these right in the files, or import them in the game, which asks about each.');
  if (question && !question.answered) {
    const options = [...earlier, question].map(({ sheet, firstRow, columns }) => {
      const list = columns.map((name) => name ?? '-').join(',');
      return `--columns ${asArgument(`${sheet ? `${sheet}=` : ''}${firstRow ? `${firstRow}:` : ''}${list}`)}`;
    });
    lines.push(
      'Say which column is which, from A on, and where the table starts. The best guess is:',
      `  ${options.join(' ')}`,
    );
  }
  return new Error(lines.join('\n'));
}

/** The board that the files describe. A refusal is an Error whose message lists every problem. */
export async function loadBoard(
  files: string[],
  columns: ColumnChoice[] = [],
): Promise<{ board: Board; warnings: string[]; pictures?: Pictures }> {
  // Loaded on demand, so that commands which read no board do not wait for the readers.
  const { importBoard } = await import('./import/assemble');
  const imported = importBoard(
    files.map((file) => ({ name: file, path: file })),
    { columns },
  );
  const { draft, problems, warnings, pictures } = imported;
  if (!draft || problems.length > 0) throw refusal(imported, columns);
  return { board: boardOf(draft), warnings, pictures };
}
