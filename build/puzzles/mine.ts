// Plays games between the computer levels, and keeps the decisions that playouts prove to have one answer.

import { THEMES, type BoxedPuzzle, type Theme } from '../../app/shared/puzzles/puzzle';
import { reasonsFor } from '../../app/shared/puzzles/reasons';
import { PRESETS, STANDARD_BOARD } from '../../engine/src';
import { playGame } from '../../engine/src/analysis/play';
import type { Level } from '../../engine/src/computer/mind';
import type { Question } from '../../engine/src/analysis';
import { candidatesAt, isCredible, leadOf, SEAMS, type Candidate } from './candidates';
import { edgesOn, edgesOver, MOST_EDGE } from './habits';
import { prove, SEEDS_TO_A_PROOF, type Care } from './proof';

export type Find = Omit<BoxedPuzzle, 'grade' | 'wrong'>;

/** Far from the seeds of the benchmarks, of tuning and of training. */
const FIRST_SEED = 1_000_000_000;
const MAX_ROUNDS = 40;
/** The rarer themes may fall short of what is wanted. */
const MOST_GAMES = 1000;
/** Of one theme, with the same reason about the same group. */
const MOST_ALIKE = 5;
const TABLES: Level[][] = [
  ['normal', 'hard'],
  ['keen', 'normal', 'hard'],
  ['easy', 'keen'],
  ['normal', 'easy', 'keen', 'hard'],
  ['normal', 'expert', 'easy'],
];
/** A doubtful candidate is soon dropped, since there are always more. */
const FIRST_PROOF: Care = { leastSeeds: 16, patience: 0 };
/** The published figures come from this, so no lucky start may cut it short. */
const SECOND_PROOF: Care = { leastSeeds: 32, patience: 1.5 };

/** Each game has a run of seeds: its own, and then those of each proof. */
const seedOf = (game: number, pass: 0 | 1 | 2): number => FIRST_SEED + (3 * game + pass) * SEEDS_TO_A_PROOF;

/** The second proof, whose figures are the ones in the box. */
export function proveAgain(question: Question, game: number): number[] | null {
  return prove(question, seedOf(game, 2), SECOND_PROOF);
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

/** What its sentences teach, if each has a weighty reason to give. */
function lessonsOf(candidate: Candidate): string[] | undefined {
  const reasons = reasonsFor(candidate);
  if (reasons.some(({ reason }) => !reason || reason.weight < SEAMS[candidate.theme].weight))
    return undefined;
  // It would teach saving for a group, when to build on that group is not among the answers.
  if (candidate.theme === 'build' && reasons.some(({ reason }) => reason?.lesson === 'focus'))
    return undefined;
  const { reason } = reasons.find(({ told }) => told === candidate.right) ?? reasons[0];
  return [reason?.lesson, reason?.group].filter((lesson) => lesson !== undefined);
}

/** The first candidate that can be explained, and neither repeats the `earlier` finds nor lets a habit pay beside them. */
function choose(candidates: Candidate[], earlier: Find[]): (Candidate & Pick<Find, 'lessons'>) | undefined {
  const edges = edgesOver(earlier);
  for (const candidate of candidates) {
    const feedsHabit = edgesOn(candidate).some((edge, habit) => edge > 0 && edges[habit] + edge > MOST_EDGE);
    const lessons = !feedsHabit && isCredible(candidate) && lessonsOf(candidate);
    if (!lessons) continue;
    const most = lessons.length > 1 ? MOST_ALIKE : 2 * MOST_ALIKE;
    if (earlier.filter((find) => find.lessons.join() === lessons.join()).length < most)
      return { ...candidate, lessons };
  }
  return undefined;
}

/** Each game gives at most one of each theme. */
export function* mine(): Generator<Find> {
  const finds: Find[] = [];
  const findsOf = (theme: Theme): Find[] => finds.filter((find) => find.theme === theme);
  for (let game = 0; game < MOST_GAMES; game++) {
    const themes = THEMES.filter((theme) => findsOf(theme).length < SEAMS[theme].wanted);
    if (themes.length === 0) return;
    let candidates = candidatesIn(game, themes).sort(
      (one, other) => other.answers.length - one.answers.length || offCentre(one) - offCentre(other),
    );
    for (const theme of themes) {
      const chosen = choose(
        candidates.filter((one) => one.theme === theme),
        findsOf(theme),
      );
      const chances = chosen && prove(chosen, seedOf(game, 1), FIRST_PROOF) && proveAgain(chosen, game);
      // A sentence against a deal would be false if the deal were better than none.
      if (
        !chances ||
        reasonsFor(chosen).some(({ told, other }) => told !== chosen.right && chances[told] >= chances[other])
      )
        continue;
      // Two from one round would be much the same puzzle.
      candidates = candidates.filter(({ table }) => table.round !== chosen.table.round);
      finds.push({ ...chosen, id: `${theme}-${game}`, chances });
      yield finds[finds.length - 1];
    }
  }
}
