import { execFileSync, spawn } from 'node:child_process';
import path from 'node:path';
import { readBytes } from '../../../app/files/read';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();

function pipeOf(name, bytes) {
  const file = path.join(folder, name);
  execFileSync('mkfifo', [file]);
  const script = `fs.writeFileSync(process.argv[1], Buffer.alloc(${bytes}, 'x'))`;
  spawn(process.execPath, ['-e', script, file], { stdio: 'ignore' });
  return file;
}

// Windows has no pipes among its files.
(process.platform === 'win32' ? describe.skip : describe)('a pipe', () => {
  test('is read whole, up to the limit', () => {
    expect(readBytes(pipeOf('full', 2 ** 20), 1).equals(Buffer.alloc(2 ** 20, 'x'))).toBe(true);
  });

  test('is refused one byte past the limit', () => {
    expect(() => readBytes(pipeOf('over', 2 ** 20 + 1), 1)).toThrow('larger than the limit of 1 MB');
  });
});
