import type { Dice } from './game';

const FACES = [1, 2, 3, 4, 5, 6];

/** Every way that two dice can fall, each as likely as another. A seed's game depends on their order. */
export const THROWS: readonly Dice[] = FACES.flatMap((one) => FACES.map((other): Dice => [one, other]));

export const totalOf = ([one, other]: Dice): number => one + other;
export const isDouble = ([one, other]: Dice): boolean => one === other;

/** From 2 to 12. */
export const TOTALS = [...new Set(THROWS.map(totalOf))];

export const AVERAGE_ROLL = THROWS.reduce((sum, dice) => sum + totalOf(dice), 0) / THROWS.length;

/** How many of so many throws can be expected to fit. Of one throw, that is its chance. */
export function expectedThrows(fits: (dice: Dice) => boolean, throws = 1): number {
  return (throws * THROWS.filter(fits).length) / THROWS.length;
}
