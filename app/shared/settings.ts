import * as z from 'zod';
import { t } from './language';
import { LANGUAGE_CODES } from './languages';
import { rulesSchema } from './schemas/engine';
import { MAX_MIXES, mixNameProblem } from './setup';
import { SPEEDS } from './speed';

const volume = z.number().min(0).max(1);
const mixName = z
  .string()
  .refine((name) => !mixNameProblem(name, []), { error: () => t('that cannot be the name of a mix') });

export const settingsSchema = z.strictObject({
  language: z.enum(['system', ...LANGUAGE_CODES]),
  theme: z.enum(['system', 'light', 'dark']),
  /** In per cent. */
  textSize: z.int().min(100).max(200),
  /** The system's own setting is respected either way. */
  reducedMotion: z.boolean(),
  speed: z.enum(SPEEDS),
  autoEndTurn: z.boolean(),
  effectsVolume: volume,
  music: z.boolean(),
  musicVolume: volume,
  muted: z.boolean(),
  hints: z.boolean(),
  hintsSeen: z.array(z.string().max(40)).max(100),
  coach: z.boolean(),
  heatMap: z.boolean(),
  offersMuted: z.boolean(),
  ruleMixes: z.array(z.strictObject({ name: mixName, rules: rulesSchema })).max(MAX_MIXES),
  tableTalk: z.boolean(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  textSize: 100,
  reducedMotion: false,
  speed: 'normal',
  autoEndTurn: true,
  effectsVolume: 0.7,
  music: false,
  musicVolume: 0.5,
  muted: false,
  hints: true,
  hintsSeen: [],
  coach: false,
  heatMap: false,
  offersMuted: false,
  ruleMixes: [],
  tableTalk: true,
};
