import { PRESETS, type PresetName, type Rules } from '@property-tycoon/engine';
import { OPTIONS, withDefaults, type Option } from '@property-tycoon/engine/rules';
import * as z from 'zod';
import { mapValues } from '../collections';
import { exactly } from './exact';

export const presetSchema = z.enum(Object.keys(PRESETS) as PresetName[]);

function optionSchema(option: Option): z.ZodType {
  if (option.holds === 'flag') return z.boolean();
  return option.holds === 'choice' ? z.literal(option.choices) : z.int().min(option.least).max(option.most);
}

/** Any of the options. It is made from the same table as the type `Rules`. */
export const someRulesSchema = z
  .strictObject(
    mapValues<Option, z.ZodType>(OPTIONS, optionSchema) as {
      [Name in keyof Rules]-?: z.ZodType<Required<Rules>[Name]>;
    },
  )
  .partial();

/** An option that is left out takes its default, so a file from before it was added still opens. */
export const rulesSchema = exactly<Rules>()(someRulesSchema.transform(withDefaults));
