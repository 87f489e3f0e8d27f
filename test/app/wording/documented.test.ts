import { STANDARD_BOARD } from '@property-tycoon/engine';
import { EFFECT_KINDS } from '@property-tycoon/engine/rules';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { certain, read } from '../../../app/shared/wording/reading';

const manual = readFileSync(path.join(__dirname, '../../../docs/make-your-own-board.md'), 'utf8');
const effectOf = (text) => certain(read(text, { ...STANDARD_BOARD, deck: 'potLuck', firstPosition: 1 }));

/** Each row of the table with this first heading, as its first cell and the texts that it quotes. */
function table(heading) {
  const [, rows] = new RegExp(`^\\| ${heading} .*\\n.*\\n((?:\\|.*\\n)+)`, 'm').exec(
    manual.replaceAll('\r', ''),
  );
  return rows
    .trim()
    .split('\n')
    .map((row) => [/\w[\w ]*\w/.exec(row)[0], [...row.matchAll(/"(.*?)"/g)].map(([, text]) => text)]);
}
const accepted = table('In JSON');

test.each(accepted)("the manual's wordings for %s give it", (kind, texts) => {
  expect(texts.map((text) => [text, effectOf(text)?.kind])).toEqual(texts.map((text) => [text, kind]));
});

test('the manual has every effect', () => {
  expect(accepted.map(([kind]) => kind).sort()).toEqual(EFFECT_KINDS.toSorted());
});

test.each(table('Left over'))("the manual's cards with %s need an effect", (_, texts) => {
  expect(texts.map(effectOf)).toEqual(texts.map(() => undefined));
});
