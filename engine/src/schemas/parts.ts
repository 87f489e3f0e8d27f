// What the schemas are built from. Each is written once, and made at the strictness that its caller needs.

import * as z from 'zod';
import type { Language } from '../language/language';
import { MAX_PROBLEMS } from '../model/problems';

/**
 * `play` asks only for what the rules need in order to run, and `limits` holds numbers to the game's limits too.
 * `file` also limits text and refuses unknown keys. It is for values whose bulk has been checked, and only its
 * output is the value that went in.
 */
export type Strictness = 'play' | 'limits' | 'file';

export type Words = (language: Language) => string;

export type ObjectSchema<Type> = z.ZodObject<
  {
    [Key in keyof Type]-?: undefined extends Type[Key]
      ? z.ZodOptional<z.ZodType<Exclude<Type[Key], undefined>>>
      : z.ZodType<Type[Key]>;
  },
  z.core.$strict
>;

export interface Parts {
  strictness: Strictness;
  /** A complaint, which is worded when it is made. */
  say: (words: Words) => { error: () => string };
  object: typeof z.strictObject;
  whole: (least: number, most?: number, words?: Words) => z.ZodInt;
  list: <Item>(item: z.ZodType<Item>, ...checks: z.core.$ZodCheck<Item[]>[]) => z.ZodType<Item[]>;
  record: <Item>(key: z.ZodString, item: z.ZodType<Item>) => z.ZodType<Record<string, Item>>;
}

/** Zod lists every fault, so a long list is cut after the last that will be told. */
function abridged<Entry>(entries: Entry[], isSound: (entry: Entry) => boolean): Entry[] {
  if (entries.length <= MAX_PROBLEMS) return entries;
  let faults = 0;
  const last = entries.findIndex((entry) => !isSound(entry) && ++faults === MAX_PROBLEMS);
  return last < 0 ? entries : entries.slice(0, last + 1);
}

export function partsAt(strictness: Strictness, spoken: () => Language): Parts {
  const say: Parts['say'] = (words) => ({ error: () => words(spoken()) });
  const whole: Parts['whole'] = (least, most = Infinity, words) => {
    const range: Words = ({ t }) =>
      most === Infinity
        ? t('must be a whole number from {least} up', { least })
        : t('must be a whole number from {least} to {most, number}', { least, most });
    return z
      .int({ ...say(range), abort: true })
      .min(least, say(words ?? range))
      .max(most, say(words ?? range));
  };
  const list: Parts['list'] = (item, ...checks) => z.array(item).check(...checks);
  if (strictness === 'file')
    return { strictness, say, whole, list, object: z.strictObject, record: z.record };
  return {
    strictness,
    say,
    whole,
    object: z.object,
    list: (item, ...checks) =>
      z.preprocess(
        (value) => (Array.isArray(value) ? abridged(value, (entry) => z.validate(item, entry)) : value),
        list(item, ...checks),
      ),
    // As a map, since a record would let a key named `__proto__` through unchecked.
    record: (key, item) =>
      z.preprocess(
        (value) =>
          typeof value === 'object' && value !== null && !Array.isArray(value)
            ? new Map(abridged(Object.entries(value), ([, entry]) => z.validate(item, entry)))
            : value,
        z.map(key, item),
      ) as never,
  };
}

/** Without this, a type would pass for one that has an optional field more. */
type Filled<Type> = Type extends object ? { [Key in keyof Type]-?: Filled<Type[Key]> } : Type;

type Fits<One, Other> = [One, Filled<One>] extends [Other, Filled<Other>] ? true : false;

type Proof<Parsed, Type> =
  Fits<Type, Parsed> extends false
    ? { mismatch: 'the type has a variant that the schema lacks, or lacks one of its fields' }
    : Fits<Parsed, Type> extends false
      ? { mismatch: 'the schema has a variant that the type lacks, or lacks one of its fields' }
      : unknown;

/** `exactly<Type>()(schema)` compiles only if the two have the same variants and fields, at every depth. */
export function exactly<Type>() {
  return <Schema extends z.ZodType>(schema: Schema & Proof<z.output<Schema>, Type>): Schema => schema;
}
