export { BOARD_LIMITS, MAX_MONEY } from '@property-tycoon/engine/internal';

/** For each file. Rows and cells count only if they hold something. */
export const FILE_LIMITS = {
  files: 20,
  megabytes: 32,
  jsonMegabytes: 2,
  unpackedMegabytes: 256,
  sheets: 100,
  rows: 5_000,
  columns: 200,
  cells: 100_000,
  cellLength: 5_000,
} as const;

export const BALANCE_CHECK = {
  games: 1_000,
  /** A game still going then is ranked by worth. */
  maxRounds: 200,
  /** What a person is assumed to take over each decision, for the estimate in minutes. */
  secondsToDecide: 2,
} as const;
