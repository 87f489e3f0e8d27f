import { statSync, type Stats } from 'node:fs';
import { ifPossible } from '../shared/refused-file';

/** Remembers what `read` made of each file, until the file changes. A failure is not remembered. */
export function cachedByFile<Value>(read: (file: string, stats?: Stats) => Value): (file: string) => Value {
  const known = new Map<string, { stamp: string; value: Value }>();
  return (file) => {
    const [stats, before] = [ifPossible(() => statSync(file)), known.get(file)];
    const stamp = stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    if (before && before.stamp === stamp) return before.value;
    const value = read(file, stats);
    if (stamp) known.set(file, { stamp, value });
    return value;
  };
}
