// Plays games between the computer levels, and keeps the decisions that playouts prove to have one answer.

import type { Theme } from '../../app/shared/puzzles/puzzle';
import { PRESETS, STANDARD_BOARD } from '../../engine/src';
import { playGame } from '../../engine/src/analysis/play';
import type { Trial } from '../../engine/src/analysis/review/playouts';
import type { Level } from '../../engine/src/computer/mind';
import { canBeExplained, candidatesAt, isCredible, leadOf, SEAMS, type Candidate } from './candidates';
import { edgesOn, edgesOver, MOST_EDGE } from './habits';
import { prove, SEEDS_TO_A_PROOF, type Care } from './proof';

export interface Find extends Candidate {
  id: string;
  game: number;
  /** The wrong answers, the nearest first, and the trial of each. */
  wrongs: number[];
  trials: Trial[];
}

/** Far from the seeds of the benchmarks, of tuning and of training. */
const FIRST_SEED = 1_000_000_000;
const MAX_ROUNDS = 40;
const TABLES: Level[][] = [
  ['normal', 'hard'],
  ['keen', 'normal', 'hard'],
  ['easy', 'keen'],
  ['normal', 'easy', 'keen', 'hard'],
  ['normal', 'expert', 'easy'],
];
/** A doubtful candidate is soon dropped, since there are always more. */
const FIRST_PROOF: Care = { leastPairs: 16, patience: 0 };

/** Each game has a run of seeds: its own, and then those of the first proof. The second proof's are far away. */
export function seedOf(game: number, pass: 0 | 1 | 2): number {
  return FIRST_SEED + (3 * game + pass) * SEEDS_TO_A_PROOF + (pass === 2 ? FIRST_SEED / 2 : 0);
}

export function themesWanted(finds: Find[]): Theme[] {
  const isShort = (theme: Theme): boolean =>
    finds.filter((find) => find.theme === theme).length < SEAMS[theme].wanted;
  return (Object.keys(SEAMS) as Theme[]).filter(isShort);
}

function candidatesIn(game: number, themes: Theme[]): Candidate[] {
  const found: Candidate[] = [];
  playGame({
    board: STANDARD_BOARD,
    rules: PRESETS.tycoon,
    levels: TABLES[game % TABLES.length],
    seed: seedOf(game, 0),
    maxRounds: MAX_ROUNDS,
    onAction: ({ table }) => found.push(...themes.flatMap((theme) => candidatesAt(table, theme))),
  });
  return found;
}

/** A far greater lead makes for a dull puzzle, and a bare one is slow to prove. */
function offCentre(candidate: Candidate): number {
  return Math.abs(leadOf(candidate) - SEAMS[candidate.theme].lead - 0.08);
}

/** At most one of each theme, and none that would let a habit pay beside the `earlier` finds. */
export function mineGame(game: number, earlier: Find[]): Find[] {
  const themes = themesWanted(earlier);
  const candidates = candidatesIn(game, themes).sort(
    (one, other) => other.answers.length - one.answers.length || offCentre(one) - offCentre(other),
  );
  const finds: Find[] = [];
  for (const theme of themes) {
    const edges = edgesOver(earlier.filter((find) => find.theme === theme));
    const candidate = candidates.find(
      (one) =>
        one.theme === theme &&
        // Two from one round would be much the same puzzle.
        finds.every(({ table }) => table.round !== one.table.round) &&
        edgesOn(one).every((edge, habit) => edge <= 0 || edges[habit] + edge <= MOST_EDGE) &&
        isCredible(one) &&
        canBeExplained(one),
    );
    if (!candidate) continue;
    const { chances, right } = candidate;
    const wrongs = [...chances.keys()]
      .toSpliced(right, 1)
      .sort((one, other) => chances[other] - chances[one]);
    const trials = prove(candidate, wrongs, seedOf(game, 1), FIRST_PROOF);
    if (trials) finds.push({ ...candidate, id: `${theme}-${game}`, game, wrongs, trials });
  }
  return finds;
}
