// Checks on the form of plain data. The engine takes no schema library, so that it stays small to embed.

import type { Problem } from './problems';

export type Shape = (value: unknown, path: Problem['path']) => Iterable<Problem>;

export interface Range {
  least: number;
  most: number;
}

export function satisfying(wanted: string, holds: (value: unknown) => boolean): Shape {
  return (value, path) =>
    holds(value) ? [] : [{ path, message: value === undefined ? 'missing' : `must be ${wanted}` }];
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const anObject = satisfying('an object', isObject);
const aList = satisfying('a list', Array.isArray);
export const text = satisfying('text', (value) => typeof value === 'string');
export const flag = satisfying('true or false', (value) => typeof value === 'boolean');

export function whole(least: number, most = Infinity): Shape {
  return satisfying(
    `a whole number from ${least} ${most === Infinity ? 'up' : `to ${most}`}`,
    (value) => Number.isSafeInteger(value) && (value as number) >= least && (value as number) <= most,
  );
}

export function oneOf(choices: readonly unknown[]): Shape {
  const wanted = choices.map((choice) => JSON.stringify(choice)).join(' or ');
  return satisfying(wanted, (value) => choices.includes(value));
}

export function orNull(shape: Shape): Shape {
  return (value, path) => (value === null ? [] : shape(value, path));
}

export function optional(shape: Shape): Shape {
  return (value, path) => (value === undefined ? [] : shape(value, path));
}

export function listOf(item: Shape, least = 0, most = Infinity): Shape {
  const wanted = least === most ? least : most === Infinity ? `${least} or more` : `${least} to ${most}`;
  return function* (value, path) {
    if (!Array.isArray(value)) yield* aList(value, path);
    else if (value.length < least || value.length > most)
      yield { path, message: `needs ${wanted} entries, but has ${value.length}` };
    else for (const [index, entry] of value.entries()) yield* item(entry, [...path, index]);
  };
}

export function recordOf(item: Shape): Shape {
  return function* (value, path) {
    if (!isObject(value)) yield* anObject(value, path);
    else for (const [key, entry] of Object.entries(value)) yield* item(entry, [...path, key]);
  };
}

/** Every field of `Type` must be given a shape. Other keys in the value are left alone. */
export function fieldsOf<Type>(fields: Record<keyof Type, Shape>): Shape {
  const entries = Object.entries<Shape>(fields);
  return function* (value, path) {
    if (!isObject(value)) yield* anObject(value, path);
    else for (const [key, shape] of entries) yield* shape(value[key], [...path, key]);
  };
}

/** The member of a union that has this `kind`. */
export type OfKind<Union, Kind> = Union extends { kind: infer Kinds }
  ? Kind extends Kinds
    ? Union
    : never
  : never;

/** For every kind of a union, a shape for each of its other fields. */
export type Variants<Union extends { kind: string }> = {
  [Kind in Union['kind']]: Record<Exclude<keyof OfKind<Union, Kind>, 'kind'>, Shape>;
};

export function byKind(variants: Record<string, Record<string, Shape>>): Shape {
  const known = fieldsOf({ kind: oneOf(Object.keys(variants)) });
  const shapes = new Map<unknown, Shape>(
    Object.entries(variants).map(([kind, fields]) => [kind, fieldsOf(fields)]),
  );
  return (value, path) => (shapes.get(isObject(value) && value.kind) ?? known)(value, path);
}
