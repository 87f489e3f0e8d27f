import Table from 'cli-table3';
import type { WriteStream } from 'node:tty';
import { unlessRefused } from '../shared/refused-file';
import { inFigures } from '../shared/words/phrases';

const EXIT_FAILED = 1;
export const EXIT_WRONG_CALL = 2;
const TEXT_WIDTH = 60;

/** A file may come from anyone, and nothing in it may drive the terminal. */
export function printable(text: string): string {
  return text
    .replace(/\r\n/g, '\n')
    .replace(/\t/g, ' ')
    .replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

export function print(text: string): void {
  console.log(printable(text));
}

export function printError(text: string): void {
  console.error(printable(text));
}

export function printTable(head: string[], rows: (string | number)[][]): void {
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  table.push(
    ...rows.map((row) =>
      row.map((cell) => ({ content: printable(String(cell)), hAlign: alignmentOf(cell) })),
    ),
  );
  console.log(table.toString());
}

/** For a long text in a table's cell. */
export function wrapped(text: string): string {
  return text.replace(new RegExp(`(?=.{${TEXT_WIDTH + 1}})(.{1,${TEXT_WIDTH}}) `, 'g'), '$1\n');
}

function alignmentOf(cell: string | number): 'left' | 'right' {
  // A currency's letters are tied to the figures by a no-break space.
  return /^[+−]?(?:\S+\u00a0|\p{L}*\p{Sc})?\d[\d,.% ±–]*(?:\u00a0\S+)?$/u.test(String(cell))
    ? 'right'
    : 'left';
}

export function printJson(value: unknown): void {
  // JSON itself escapes only the control characters below the space.
  const escape = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  console.log(JSON.stringify(value).replace(/\p{Cc}/gu, escape));
}

/** Reports a failure, and lets the command go on with its other files. */
export function fail(message: string): void {
  printError(message);
  process.exitCode = EXIT_FAILED;
}

/** Runs the work on one file. In JSON a refusal has a line too, so that the nth line is always the nth file's. */
export function reportingRefusal<Result>(json: boolean, work: () => Result): Result | undefined {
  return unlessRefused(work, (_, { message }) => {
    if (json) printJson({ error: message });
    fail(message);
    return undefined;
  });
}

const BAR_WIDTH = 30;
const ERASE_LINE = '\r\u001b[K';

/** Draws only on a terminal, so that a log of standard error stays clean. */
export function progressBar(
  stream: Pick<WriteStream, 'isTTY' | 'write'>,
  total: number,
  units = 'games',
): { show: (done: number) => void; clear: () => void } {
  const draw = (line: string): void => {
    if (stream.isTTY) stream.write(ERASE_LINE + line);
  };
  return {
    show: (done) => {
      const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
      draw(`${bar} ${inFigures(done)} of ${inFigures(total)} ${units}`);
    },
    clear: () => draw(''),
  };
}
