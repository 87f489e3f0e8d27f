/** Nineteen in twenty of a normal spread lie within this many deviations of its mean. */
export const Z_95 = 1.959964;

/** Wilson's 95% interval for a share, which stays within 0 and 1 even for few games. */
export function confidenceInterval(successes: number, trials: number): [number, number] {
  const padded = trials + Z_95 ** 2;
  const centre = (successes + Z_95 ** 2 / 2) / padded;
  const reach = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4)) / padded;
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}
