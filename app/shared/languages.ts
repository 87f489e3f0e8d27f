/** Each has a catalogue in `assets/languages`, but for English. Its name is in its own words. */
export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
} as const;

export type LanguageCode = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

/** The first of the system's languages, such as "de-AT", that the game speaks. */
export function languageFor(preferred: string[]): LanguageCode {
  const spoken = preferred.flatMap((tag) =>
    LANGUAGE_CODES.filter((code) => code === tag.split(/[-_]/)[0].toLowerCase()),
  );
  return spoken[0] ?? 'en';
}
