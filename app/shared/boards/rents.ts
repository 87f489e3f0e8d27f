import type { Street } from '@property-tycoon/engine';
import { MAX_MONEY } from '@property-tycoon/engine/rules';

/** Base, one to five houses and hotel, as multiples of the price: about those of the standard board's middle streets. */
const SHARES = [0.08, 0.4, 1.2, 3.2, 4, 4.5, 5];
/** Every street of the built-in boards is nearer than this to its suggested rents. */
const FAR = 4;

/** To two figures, as a person would write them. */
export function suggestedRents(price: number): number[] {
  return SHARES.map((share) =>
    Math.min(MAX_MONEY, Math.max(1, Math.round(Number((price * share).toPrecision(2))))),
  );
}

/** The first rent that is several times more or less than the price suggests. */
export function strayRent({ price, rents }: Street): { step: number; usual: number } | undefined {
  const usual = suggestedRents(price);
  const step = rents.findIndex((rent, at) => rent > usual[at] * FAR || rent < Math.floor(usual[at] / FAR));
  return step < 0 ? undefined : { step, usual: usual[step] };
}
