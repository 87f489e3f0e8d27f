import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../build/bundles';
import DOCUMENTED from '../engine/exports.json';
import { outsideFolder, run } from './outside';

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const codeIn = (page) => /```[jt]s\n([^]*?)```/.exec(read(page))[1];
const node = (folder, ...args) => run(folder, process.execPath, ...args);

let project;

function write(file, text) {
  writeFileSync(path.join(project, file), text);
  return file;
}

function inCheckout(file, text, use) {
  writeFileSync(path.join(ROOT, file), text, { flag: 'wx' });
  try {
    return use(file);
  } finally {
    rmSync(path.join(ROOT, file));
  }
}

test.beforeAll(() => {
  project = outsideFolder();
  run(ROOT, 'npm', 'pack', '--workspace', 'engine', '--pack-destination', project);
  const [tarball] = readdirSync(project);
  write('package.json', '{}');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', `./${tarball}`);
});

test('the package holds its build, its licence and a README whose example plays a game', () => {
  const installed = path.join(project, 'node_modules/@property-tycoon/engine');
  expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
  expect(readFileSync(path.join(installed, 'LICENSE'), 'utf8')).toBe(read('LICENSE'));
  expect(node(project, write('readme.mjs', codeIn('engine/README.md')))).toMatch(
    /^rolled\nSeat [01] wins\.\n$/,
  );
});

test('import and require give every documented value, from one copy', () => {
  const script = `import assert from 'node:assert';
    import { createRequire } from 'node:module';
    const seen = {};
    for (const [entry, { values }] of Object.entries(${JSON.stringify(DOCUMENTED)})) {
      const [imported, required] = [await import(entry), createRequire(import.meta.url)(entry)];
      for (const name of values.split(' ')) {
        assert(imported[name] !== undefined && imported[name] === required[name], name);
        assert.strictEqual(imported[name], (seen[name] ??= imported[name]), name);
      }
    }
    console.log(String(Object.keys(seen).length));`;
  const names = new Set(Object.values(DOCUMENTED).flatMap(({ values }) => values.split(' ')));
  expect(Number(node(project, write('entries.mjs', script)))).toBe(names.size);
});

for (const [module, resolution] of [
  ['nodenext', 'nodenext'],
  ['preserve', 'bundler'],
]) {
  test(`the types resolve under ${resolution}`, () => {
    const source = `import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
      import { playGame, type CreateBot } from '@property-tycoon/engine/computer';
      import { bailOf } from '@property-tycoon/engine/rules';
      const createBot: CreateBot = () => ({ decide: () => ({ type: 'bid', amount: bailOf(STANDARD_BOARD) }) });
      const match = { board: STANDARD_BOARD, rules: PRESETS.classic, seed: 1, maxRounds: 1 };
      playGame({ ...match, levels: ['easy', { name: 'mine', createBot }] });
      // @ts-expect-error There is no such level.
      playGame({ ...match, levels: ['easy', 'lucky'] });`;
    const options = `--noEmit --strict --target es2022 --lib es2022 --module ${module} --moduleResolution ${resolution}`;
    const files = [write('use.mts', source), write('use.cts', source)];
    expect(node(project, require.resolve('typescript/bin/tsc'), ...options.split(' '), ...files)).toBe('');
  });
}

test('the guide’s bot plays under every preset, in the checkout and outside it', () => {
  const bot = codeIn('docs/bots.md');
  const simulate = (folder, file, rules) => {
    const command = ['run', '-s', '--prefix', ROOT, 'tycoon', '--', 'simulate', '--games', '30', '--json'];
    return JSON.parse(run(folder, 'npm', ...command, '--players', `${file},easy,hard`, '--rules', rules));
  };
  const outside = ['tycoon', 'boxed', 'classic'].map((rules) =>
    simulate(project, write('Thrifty.mjs', bot), rules),
  );
  expect(outside.map(({ games }) => games)).toEqual([30, 30, 30]);
  expect(outside.reduce((wins, result) => wins + result.wins[0], 0)).toBeGreaterThan(0);
  const inside = inCheckout('guide-bot.mjs', bot, (file) => simulate(ROOT, file, 'tycoon'));
  expect([inside.wins, inside.turns]).toEqual([outside[0].wins, outside[0].turns]);
});

test('the manual’s example prints the log that 1.0 did, with a card’s order after its story', () => {
  const log = read('test/package/released-example.log.txt').replace(' Advance to Go.”', '” Advance to Go.');
  expect(node(project, write('example.mjs', codeIn('docs/engine.md')))).toBe(log);
});
