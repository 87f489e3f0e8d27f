// The mistakes that a review has confirmed, kept as puzzles for the players who made them.

import { STANDARD_BOARD, type Board } from '@property-tycoon/engine';
import { costOf, isMistake, isSuspect, type Verdict } from '@property-tycoon/engine/analysis';
import { createHash } from 'node:crypto';
import type { Session } from '../flow/session';
import { mapValues } from '../shared/collections';
import type { Decider, Findings } from '../shared/contract/review';
import { actionPlaces } from '../shared/log';
import { MOST_MISTAKES, scatter, type Mistake } from '../shared/puzzles/progress';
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
function mistakeOf(verdict: Verdict, game: string): Mistake {
  const { table: whole, played, better, before, change } = verdict;
  const { board, rules, players, ...rest } = whole;
  const table = { ...rest, players: players.map(({ name, ...player }) => player) };
  const id = `own-${createHash('sha256').update(JSON.stringify(table)).digest('base64url').slice(0, 12)}`;
  const isStandard = JSON.stringify(bare(board)) === JSON.stringify(bare(STANDARD_BOARD));
  const right = scatter(id) < 0.5 ? 0 : 1;
  const cost = costOf(verdict);
  const chance = Math.max(0, Math.min(1 - cost, before + change));
  return {
    id,
    due: 0,
    game,
    ...(isStandard ? {} : { board: bare(board) }),
    rules,
    table,
    answers: right === 0 ? [better, played] : [played, better],
    right,
    chances: right === 0 ? [chance + cost, chance] : [chance, chance + cost],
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

/** Keeps each confirmed mistake that is new to its player. The newest comes first, and the oldest make way. */
export function keepMistakes(
  store: PlayerStore,
  session: Session,
  { deciders, trials }: Omit<Findings, 'fortunes'>,
): void {
  for (const { player, verdict: untried } of suspectsIn(session, deciders).toReversed()) {
    const verdict = { ...untried, trial: trials[untried.crux] };
    if (!isMistake(verdict)) continue;
    const mistake = mistakeOf(verdict, session.id);
    store.changePlayer(player, ({ puzzles }) => {
      if ([...puzzles.solved, ...puzzles.mistakes.map(({ id }) => id)].includes(mistake.id)) return;
      puzzles.mistakes = [mistake, ...puzzles.mistakes].slice(0, MOST_MISTAKES);
      while (JSON.stringify(puzzles.mistakes).length > MOST_CHARACTERS) puzzles.mistakes.pop();
    });
  }
}
