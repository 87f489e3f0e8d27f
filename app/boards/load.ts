import type { Board } from '@property-tycoon/engine';
import { boardOf } from '../shared/boards/draft';

/** The board that the files describe. A refusal is an Error whose message lists every problem. */
export async function loadBoard(files: string[]): Promise<{ board: Board; warnings: string[] }> {
  // Loaded on demand, so that commands which read no board do not wait for the readers.
  const { importBoard } = await import('./import/assemble');
  const { draft, problems, warnings } = importBoard(files.map((file) => ({ name: file, path: file })));
  if (!draft || problems.length > 0) throw new Error(problems.join('\n'));
  return { board: boardOf(draft), warnings };
}
