import type * as z from 'zod';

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
