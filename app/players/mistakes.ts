// The mistakes that a review has confirmed, kept as puzzles for the players who made them.

import { STANDARD_BOARD, type Board } from '@property-tycoon/engine';
import { costOf, isMistake, isSuspect, type Verdict } from '@property-tycoon/engine/analysis';
import { createHash } from 'node:crypto';
import type { Session } from '../flow/session';
import { mapValues } from '../shared/collections';
import type { Decider, Findings, OwnPuzzle } from '../shared/contract/review';
import { actionPlaces } from '../shared/log';
import { MOST_MISTAKES, scatter, type Mistake, type Progress } from '../shared/puzzles/progress';
import { mistakeSchema } from '../shared/puzzles/schema';
import { seatsAt } from '../shared/seat-changes';
import type { PlayerStore } from './store';

/** Of one player's mistakes between them, since each may bring a board, and the file is written at every answer. */
const MOST_CHARACTERS = 120_000;

/** Without pictures, which go when their board and its games do, or the cards' stories, which no puzzle shows. */
function bare({ picture, ...board }: Board): Board {
  return {
    ...board,
    squares: board.squares.map(({ picture, ...square }) => square),
    decks: mapValues(board.decks, (cards) => cards.map(({ effect }) => ({ text: '', effect }))),
  };
}

/** Its id comes from the position, so a game that is reviewed twice, or shares it with a branch, gives it once. */
function mistakeOf(verdict: Verdict): Mistake {
  const { table: whole, played, better } = verdict;
  const { board, rules, players, ...rest } = whole;
  const table = { ...rest, players: players.map(({ name, ...player }) => player) };
  const id = `own-${createHash('sha256').update(JSON.stringify(table)).digest('base64url').slice(0, 12)}`;
  const isStandard = JSON.stringify(bare(board)) === JSON.stringify(bare(STANDARD_BOARD));
  const right = scatter(id) < 0.5 ? 0 : 1;
  return {
    id,
    due: 0,
    ...(isStandard ? {} : { board: bare(board) }),
    rules,
    table,
    answers: right === 0 ? [better, played] : [played, better],
    right,
    cost: costOf(verdict),
  };
}

/** The doubtful decisions that people of the household made for themselves, the costliest by the evaluator first. */
export function suspectsIn(
  { setup, log }: Session,
  deciders: Decider[],
): { player: string; verdict: Verdict }[] {
  const places = actionPlaces(log);
  const isChosen = ({ kind, played }: Verdict): boolean =>
    kind !== 'retire' && !played.some((action) => 'timedOut' in action);
  return deciders
    .flatMap(({ verdicts }) => verdicts.filter((verdict) => isSuspect(verdict) && isChosen(verdict)))
    .sort((one, other) => other.estimate - one.estimate)
    .flatMap((verdict) => {
      const { player, playedBy } = seatsAt(setup.seats, log, places[verdict.crux - 1])[verdict.seat];
      return player && playedBy === 'person' ? [{ player, verdict }] : [];
    });
}

function isKnown({ solved, mistakes }: Progress, id: string): boolean {
  return solved.includes(id) || mistakes.some((mistake) => mistake.id === id);
}

/** The newest comes first, and the oldest make way. */
function add(progress: Progress, mistake: Mistake): void {
  progress.mistakes = [mistake, ...progress.mistakes].slice(0, MOST_MISTAKES);
  while (JSON.stringify(progress.mistakes).length > MOST_CHARACTERS) progress.mistakes.pop();
}

/** Keeps each confirmed mistake that is new to its player. Gives those of the game that are still to be solved. */
export function keepMistakes(
  store: PlayerStore,
  session: Session,
  { deciders, trials }: Omit<Findings, 'fortunes'>,
): OwnPuzzle[] {
  return suspectsIn(session, deciders).flatMap(({ player, verdict: untried }) => {
    const verdict = { ...untried, trial: trials[untried.crux] };
    const progressOf = (): Progress | undefined =>
      store.household.players.find(({ id }) => id === player)?.puzzles;
    const progress = progressOf();
    if (!progress || !isMistake(verdict)) return [];
    const mistake = mistakeOf(verdict);
    // One that could not be read back would lock the whole household out.
    if (!isKnown(progress, mistake.id) && mistakeSchema.safeParse(mistake).success)
      store.changePlayer(player, ({ puzzles }) => add(puzzles, mistake));
    return progressOf()?.mistakes.some(({ id }) => id === mistake.id) ? [{ player, id: mistake.id }] : [];
  });
}
