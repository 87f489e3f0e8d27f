import Table from 'cli-table3';
import { RefusedFile } from '../shared/refused-file';

const EXIT_FAILED = 1;
export const EXIT_WRONG_CALL = 2;

export function printTable(head: string[], rows: (string | number)[][]): void {
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  table.push(...rows.map((row) => row.map((cell) => ({ content: cell, hAlign: alignmentOf(cell) }))));
  console.log(table.toString());
}

function alignmentOf(cell: string | number): 'left' | 'right' {
  return /^[−£\d][£\d,.% ±–]*$/.test(String(cell)) ? 'right' : 'left';
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** Reports a failure, and lets the command go on with its other files. */
export function fail(message: string): void {
  console.error(message);
  process.exitCode = EXIT_FAILED;
}

/** Runs the work on one file. In JSON a refusal has a line too, so that the nth line is always the nth file's. */
export function reportingRefusal(json: boolean, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof RefusedFile)) throw error;
    if (json) printJson({ error: error.message });
    fail(error.message);
  }
}
