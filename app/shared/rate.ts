/** A player's decisions in one game, summed. */
export interface Tally {
  /** What they did to the player's chance of winning. */
  play: number;
  /** The chances that the player held as they made them. */
  held: number;
}

/**
 * What the average decision of some games gained, as a share of the chance held. It is usually negative. The games are
 * pooled, since an average of their own rates would lean on those in which little was at stake.
 */
export function rateOf(games: Tally[]): number {
  const held = games.reduce((sum, game) => sum + game.held, 0);
  return held > 0 ? games.reduce((sum, game) => sum + game.play, 0) / held : 0;
}

/** The standard error of some games' rate, going by how far each of them lies from `rate`. */
export function errorOf(games: Tally[], rate = rateOf(games)): number {
  const held = games.reduce((sum, game) => sum + game.held, 0);
  return held > 0 ? Math.hypot(...games.map((game) => game.play - rate * game.held)) / held : 0;
}
