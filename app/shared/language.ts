export {
  currentLocale,
  ENGLISH,
  inEnglish,
  lookUp,
  messageKey,
  partsOf,
  phrase,
  speak,
  t,
  type Catalogue,
  type Phrase,
} from '@property-tycoon/engine/words';
import { currentLocale, t, type Language } from '@property-tycoon/engine/words';

/** The language in use, for the engine's functions that take one. */
export function spoken(): Language {
  return { locale: currentLocale(), t };
}
