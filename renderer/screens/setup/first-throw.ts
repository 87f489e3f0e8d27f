import type { Dice } from '@property-tycoon/engine/rules';

const throwDie = (): number => 1 + Math.floor(Math.random() * 6);

/**
 * Everyone throws, again if the best is tied. The winner then sits first, with the others after them as they sat.
 * These are not the game's dice, so its seed gives the same game for the same order of seats.
 */
export function throwForFirst<Sitter>(seats: Sitter[]): { seats: Sitter[]; throws: Dice[] } {
  const throws = seats.map((): Dice => [throwDie(), throwDie()]);
  const totals = throws.map(([one, other]) => one + other);
  const first = totals.indexOf(Math.max(...totals));
  if (totals.lastIndexOf(totals[first]) !== first) return throwForFirst(seats);
  const fromWinner = <Item>(items: Item[]): Item[] => [...items.slice(first), ...items.slice(0, first)];
  return { seats: fromWinner(seats), throws: fromWinner(throws) };
}
