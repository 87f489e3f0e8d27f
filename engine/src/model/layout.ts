import { deedAt, isDeed, type Board } from './board';

/** What the rules keep asking of a board, worked out once. */
export interface Layout {
  deeds: number[];
  /** The same deeds by price, lowest first. */
  cheapestDeeds: number[];
  /** Street groups, the stations and the utilities, in order of first appearance. */
  sets: number[][];
  streetGroups: number[][];
  /** The same groups, by the price of their dearest street, highest first. */
  dearestGroups: number[][];
  averagePrice: number;
  /** For each square, its set (itself included), or nothing if it is no deed. */
  setOf: number[][];
  jail: number;
  taxes: { square: number; amount: number }[];
}

/** Keeps what `work` finds for each board, since a board never changes. */
export function oncePerBoard<Found>(work: (board: Board) => Found): (board: Board) => Found {
  const known = new WeakMap<Board, Found>();
  let last: { board: Board; found: Found } | undefined;
  return (board) => {
    if (last?.board === board) return last.found;
    let found = known.get(board);
    if (!found) known.set(board, (found = work(board)));
    last = { board, found };
    return found;
  };
}

const surveyed = oncePerBoard(survey);
let latest: { board: Board; layout: Layout } | undefined;

export function layoutOf(board: Board): Layout {
  // The simulator asks millions of times about one board, and this is quicker than the map.
  if (latest?.board !== board) latest = { board, layout: surveyed(board) };
  return latest.layout;
}

/** Whether its deeds cost a few coins each. */
export function hasSmallSums(board: Board): boolean {
  return layoutOf(board).averagePrice < 10;
}

function survey(board: Board): Layout {
  const setsByKey = new Map<string, number[]>();
  const setOf = board.squares.map((square, index) => {
    if (!isDeed(square)) return [];
    const key = square.kind === 'street' ? `street ${square.group}` : square.kind;
    const set = setsByKey.get(key) ?? [];
    setsByKey.set(key, set);
    set.push(index);
    return set;
  });
  const sets = [...setsByKey.values()];
  const deeds = board.squares.flatMap((square, index) => (isDeed(square) ? [index] : []));
  const streetGroups = sets.filter((set) => board.squares[set[0]].kind === 'street');
  const pricesOf = (set: number[]): number[] => set.map((square) => deedAt(board, square).price);
  return {
    deeds,
    cheapestDeeds: deeds.toSorted((one, other) => deedAt(board, one).price - deedAt(board, other).price),
    sets,
    streetGroups,
    dearestGroups: streetGroups.toSorted(
      (one, other) => Math.max(...pricesOf(other)) - Math.max(...pricesOf(one)),
    ),
    averagePrice: pricesOf(deeds).reduce((sum, price) => sum + price / deeds.length, 0),
    setOf,
    jail: board.squares.findIndex((square) => square.kind === 'jail'),
    taxes: board.squares.flatMap((place, square) =>
      place.kind === 'tax' ? { square, amount: place.amount } : [],
    ),
  };
}
