import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { play } from '../support/positions';

const folder = path.join(__dirname, 'scenarios');

test.each(readdirSync(folder))('%s', (file) => {
  const scenario = JSON.parse(readFileSync(path.join(folder, file), 'utf8'));
  const { result, failures } = play(scenario);
  expect(result).toMatchObject(scenario.expect);
  expect(failures).toEqual([]);
});
