/** The cast. Each has a portrait, a voice and a style of play, and can play at any level. */
export const CHARACTERS = ['alf', 'odette', 'singh', 'mei', 'violet', 'pip'] as const;
export type Character = (typeof CHARACTERS)[number];
