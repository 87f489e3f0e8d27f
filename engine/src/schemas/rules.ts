import * as z from 'zod';
import { OPTIONS, PRESETS, type Option, type PresetName, type Rules } from '../model/options';
import type { ObjectSchema, Parts } from './parts';

export const presetSchema = z.enum(Object.keys(PRESETS) as PresetName[]);

/** Any of the options. It is made from the same table as the type `Rules`. */
export function optionsSchema({ strictness, whole }: Parts): ObjectSchema<Partial<Rules>> {
  const schemaOf = (option: Option): z.ZodType => {
    if (option.holds === 'flag') return z.boolean();
    if (option.holds === 'choice') return z.literal(option.choices);
    if (strictness !== 'play') return whole(option.least, option.most);
    return option.holds === 'percent' ? z.number('must be a number from 0 up').min(0) : whole(option.least);
  };
  const fields = Object.entries(OPTIONS).map(([name, option]) => [name, schemaOf(option).optional()]);
  return z.strictObject(Object.fromEntries(fields) as ObjectSchema<Partial<Rules>>['shape']);
}
