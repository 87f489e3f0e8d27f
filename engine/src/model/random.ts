import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator's state as plain data, advanced in place. */
export type RandomState = number[];

/** Streams of one seed never overlap. Stream 0 is the dice and the decks. */
export function seededRandom(seed: number, stream = 0): RandomState {
  const generator = xoroshiro128plus(seed);
  // The first jump also spreads out neighbouring seeds, whose early draws would be alike.
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return [...generator.getState()];
}

/** A whole number from 0 up to, but not including, `count`. */
export function randomBelow(state: RandomState, count: number): number {
  const generator = xoroshiro128plusFromState(state);
  const value = uniformInt(generator, 0, count - 1);
  const advanced = generator.getState();
  for (let word = 0; word < advanced.length; word++) state[word] = advanced[word];
  return value;
}

export function shuffled<Item>(state: RandomState, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(state, last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
