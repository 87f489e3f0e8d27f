import { statSync } from 'node:fs';

function stampOf(file: string): string | undefined {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    // Reading it will say why.
    return undefined;
  }
}

/** Remembers what `read` made of each file, until the file changes. A failure is not remembered. */
export function cachedByFile<Value>(read: (file: string) => Value): (file: string) => Value {
  const known = new Map<string, { stamp: string; value: Value }>();
  return (file) => {
    const [stamp, before] = [stampOf(file), known.get(file)];
    if (before && before.stamp === stamp) return before.value;
    const value = read(file);
    if (stamp) known.set(file, { stamp, value });
    return value;
  };
}
