/** For each file. Rows and cells count only if they hold something. */
export const FILE_LIMITS = {
  files: 20,
  megabytes: 32,
  jsonMegabytes: 5,
  unpackedMegabytes: 256,
  sheets: 100,
  rows: 5_000,
  columns: 200,
  cells: 100_000,
  cellLength: 5_000,
} as const;

/** What a player's file may be, and what it is scaled down to. `side` is the longer one, in pixels. */
export const PICTURE_LIMITS = {
  megabytes: 25,
  megapixels: 60,
  centre: { side: 1600, kilobytes: 500 },
  square: { side: 384, kilobytes: 40 },
} as const;

export const BALANCE_CHECK = {
  games: 1_000,
  /** A game still going then is ranked by worth. */
  maxRounds: 200,
  /** What a person is assumed to take over each decision, for the estimate in minutes. */
} as const;
