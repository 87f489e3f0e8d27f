import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';

const folderOf = (file) => file.split(path.sep)[0];

// Jest says nothing of a project that finds no tests, so long as another finds some.
test('Jest finds tests for each project, and leaves no test file out', () => {
  const listed = execFileSync(process.execPath, [require.resolve('jest/bin/jest'), '--listTests', '--json'], {
    cwd: path.dirname(__dirname),
    encoding: 'utf8',
  });
  const found = JSON.parse(listed).map((file) => path.relative(__dirname, file));
  const onDisk = readdirSync(__dirname, { recursive: true, encoding: 'utf8' }).filter(
    (file) => /\.test\.tsx?$/.test(file) && folderOf(file) !== 'e2e',
  );
  expect(found.sort()).toEqual(onDisk.sort());
  expect(found.map(folderOf)).toEqual(expect.arrayContaining(['engine', 'app', 'build', 'renderer']));
});
