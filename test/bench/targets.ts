import { printTable } from '../../app/cli/output';

export const times = (ratio) => `${ratio.toFixed(2)} times`;
export const milliseconds = (value) => `${value.toFixed(1)} ms`;

export function atLeast(measure, figure, target, format, note = '') {
  return { measure, figure: format(figure) + note, target: format(target), met: figure >= target };
}

export function atMost(measure, figure, target, format, note = '') {
  return { ...atLeast(measure, figure, target, format, note), met: figure <= target };
}

/** Prints the figures, and fails the run if any target is missed. */
export function report(rows) {
  printTable(
    ['measure', 'figure', 'target', 'met'],
    rows.map(({ measure, figure, target, met }) => [measure, figure, target, met ? 'yes' : 'NO']),
  );
  if (rows.some(({ met }) => !met)) process.exitCode = 1;
}
