import { LANGUAGE_CODES } from '../../app/shared/languages';
import { readCatalogue } from '../../build/languages/catalogues';
import { callFaults, catalogueFaults } from '../../build/languages/check';
import { allMessages, sourceUses, usesIn } from '../../build/languages/extract';

test('every message in the source parses, and is given its values', () => {
  const uses = sourceUses();
  expect(uses.length).toBeGreaterThan(0);
  expect(callFaults(uses)).toEqual([]);
});

test('every catalogue is whole, has nothing unused, and keeps each placeholder', () => {
  const messages = allMessages();
  const faults = LANGUAGE_CODES.filter((code) => code !== 'en').flatMap((code) =>
    catalogueFaults(messages, readCatalogue(code)).map((fault) => `${code}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

describe('the checks', () => {
  const messages = allMessages(
    usesIn('a.ts', `t('{name} owes {to, select, bank {the bank} other {{payee}}}.', { name, to, payee })`),
  );
  const [key] = messages.keys();
  const faultsWith = (translations) => catalogueFaults(messages, { locale: 'de', messages: translations });

  test.each([
    [undefined, 'not translated'],
    ['{nom} doit {to, select, bank {la banque} other {{payee}}}.', 'placeholders are nom'],
    ['{name} doit {to, select, other {{payee}}}.', 'should be name, payee, to, to=bank'],
    ['{name doit', 'does not parse'],
    ["l'{name} doit {to, select, bank {la banque} other {{payee}}}.", 'straight apostrophe'],
  ])('find fault with %s', (text, fault) => {
    expect(faultsWith({ [key]: text })).toEqual([expect.stringContaining(fault)]);
  });

  test('pass a sound translation, and find an unused one', () => {
    const sound = { [key]: '{name} schuldet {to, select, bank {der Bank} other {{payee}}} Geld.' };
    expect(faultsWith(sound)).toEqual([]);
    expect(faultsWith({ ...sound, Old: 'Alt' })).toEqual(['“Old”: it is unused']);
  });

  test('find a call that lacks a value, and a message that is built', () => {
    expect(callFaults(usesIn('a.tsx', `rich('<b>{name}</b> has {sum}', { name })`))).toEqual([
      'a.tsx: “<b>{name}</b> has {sum}” is given no sum',
    ]);
    expect(() => usesIn('a.ts', '\nt(`Hello ${name}`)')).toThrow('a.ts:2: a message');
  });
});
