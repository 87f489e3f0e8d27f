import type { WriteStream } from 'node:tty';
import { inFigures } from '../shared/words/phrases';

const BAR_WIDTH = 30;
const ERASE_LINE = '\r\u001b[K';

export interface ProgressBar {
  show: (done: number) => void;
  clear: () => void;
}

/** Draws only on a terminal, so that a log of standard error stays clean. */
export function progressBar(
  stream: Pick<WriteStream, 'isTTY' | 'write'>,
  total: number,
  units = 'games',
): ProgressBar {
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
