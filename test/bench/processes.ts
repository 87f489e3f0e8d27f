// What a process and all its descendants use, from Linux's /proc.

import { readdirSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // It ended while the list was being read.
    return '';
  }
}

/** The fields of `stat` that follow the program's name. */
const statOf = (pid) =>
  read(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);
const sum = (values) => values.reduce((total, value) => total + value, 0);

export function isAlive(pid) {
  return /^State:\s+[^Z\s]/m.test(read(pid, 'status'));
}

export function familyOf(root) {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), statOf(pid)[1]]);
  const family = [root];
  for (const member of family)
    family.push(...parents.flatMap(([pid, parent]) => (parent === member ? [pid] : [])));
  return family;
}

export function cpuSeconds(root) {
  return sum(familyOf(root).map((pid) => sum(statOf(pid).slice(11, 15)))) / TICKS_A_SECOND;
}

export function pssMegabytes(root) {
  return (
    sum(familyOf(root).map((pid) => Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0))) /
    1024
  );
}
