import { languageFor } from '../../../app/shared/languages';

test.each([
  [['de-AT', 'en-GB'], 'de'],
  [['fr_CA'], 'fr'],
  [['ca-ES', 'es-419'], 'es'],
  [['en-US', 'de'], 'en'],
  [['ja'], 'en'],
  [[], 'en'],
])('a system that prefers %j gets %s', (preferred, language) => {
  expect(languageFor(preferred)).toBe(language);
});
