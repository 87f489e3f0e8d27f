import type { Strictness } from '../model/limits';
import { OPTIONS, withDefaults, type Option, type Rules } from '../model/options';
import { firstProblems, RulesError, type Problem } from '../model/problems';
import { anObject, flag, isObject, oneOf, satisfying, whole, type Shape } from '../model/shape';

const anyShare = satisfying(
  'a number from 0 up',
  (value) => Number.isFinite(value) && (value as number) >= 0,
);

function optionShape(option: Option, strictness: Strictness): Shape {
  if (option.holds === 'flag') return flag;
  if (option.holds === 'choice') return oneOf(option.choices);
  if (strictness === 'limits') return whole(option.least, option.most);
  return option.holds === 'percent' ? anyShare : whole(option.least);
}

function shapesAt(strictness: Strictness): Map<string, Shape> {
  return new Map(Object.entries(OPTIONS).map(([name, option]) => [name, optionShape(option, strictness)]));
}

const SHAPES = { limits: shapesAt('limits'), play: shapesAt('play') };

export function* rulesProblems(rules: unknown, strictness: Strictness): Generator<Problem> {
  if (!isObject(rules)) {
    yield* anObject(rules, []);
    return;
  }
  for (const [name, value] of Object.entries(rules)) {
    const shape = SHAPES[strictness].get(name);
    if (!shape) yield { path: [name], message: 'there is no such option' };
    else if (value !== undefined) yield* shape(value, [name]);
  }
}

export function completeRules(rules: unknown, strictness: Strictness): Rules {
  const problems = firstProblems(rulesProblems(rules, strictness));
  if (problems.length > 0) throw new RulesError(problems);
  return withDefaults(rules as Partial<Rules>);
}

/** Returns the rules, with the default for each option left out, or throws a `RulesError`. */
export function checkRules(rules: unknown): Rules {
  return completeRules(rules, 'limits');
}
