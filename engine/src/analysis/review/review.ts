// Why a game went as it did. See docs/review.md for the method.

import type { Sitter } from '../../computer/coach/deals';
import { expectedAfter, tableAfter, winChances } from '../../computer/coach/foresight';
import type { Action } from '../../model/action';
import { copyGame, copyTable, type Game, type Offer, type Table } from '../../model/game';
import { stepInPlace } from '../../rules/step';
import { verdictOn, type Verdict } from './verdict';
import { Verdicts } from './verdicts';

/** A player's chance at the start and at the end, and the three parts that add up to the difference. */
export interface Fortune {
  start: number;
  end: number;
  luck: number;
  play: number;
  rivals: number;
}

export interface Review {
  /** By seat: a row before the first action, and one after each. */
  chances: number[][];
  fortunes: Fortune[];
  /** In the order of play. */
  verdicts: Verdict[];
}

export interface ReviewOptions {
  /** Who played each seat when the action at this index was taken. */
  sittersAt: (index: number) => Sitter[];
  /** Told how many actions have been judged. */
  onProgress?: (done: number) => void;
}

/** Before a roll it is the average over all that the roll may bring, so that luck averages nothing. */
function standingAt(table: Table): number[] {
  return table.decision.kind === 'roll' ? expectedAfter(table, { type: 'roll' }) : winChances(table);
}

/** The table after the deal that the offer at `index` leads to, through any counter-offers. */
function dealFrom(table: Table, actions: Action[], index: number): Table | undefined {
  let last = index;
  while (actions[last]?.type === 'offer' || actions[last]?.type === 'time') last++;
  return actions[last]?.type === 'accept' ? tableAfter(table, actions.slice(index, last + 1)) : undefined;
}

/** Judges every action of a record, which must be legal from `opening`. */
export function reviewGame(
  opening: Game,
  actions: Action[],
  { sittersAt, onProgress }: ReviewOptions,
): Review {
  const game = copyGame(opening);
  const chances = [standingAt(game.table)];
  const fortunes = chances[0].map((start) => ({ start, end: start, luck: 0, play: 0, rivals: 0 }));
  const verdicts = new Verdicts();
  let refused: Offer[] = [];
  for (const [index, action] of actions.entries()) {
    const table = copyTable(game.table);
    const { decision } = table;
    let isChancy = false;
    const refusal = stepInPlace(
      { ...game, emit: ({ type }) => (isChancy ||= type === 'rolled' || type === 'cardDrawn') },
      action,
    );
    if (refusal || decision.seat === null) throw new Error(`Action ${index + 1} of the record is refused.`);
    const { seat } = decision;
    const [before, after] = [chances[index], standingAt(game.table)];
    chances.push(after);

    // Nobody chooses to roll, or to run out of time.
    const isChoice = action.type !== 'time' && !(action.type === 'roll' && decision.kind === 'roll');
    const chosen = !isChoice ? before : isChancy ? expectedAfter(table, action) : after;
    for (const [each, fortune] of fortunes.entries()) {
      fortune[each === seat ? 'play' : 'rivals'] += chosen[each] - before[each];
      fortune.luck += after[each] - chosen[each];
      fortune.end = after[each];
    }
    if (isChoice) {
      const dealt = action.type === 'offer' ? dealFrom(table, actions, index) : undefined;
      const own = refused.filter(({ from }) => from === seat);
      const occasion = { table, seat, action, dealt, sitters: sittersAt(index), refused: own };
      verdicts.add({ ...verdictOn(occasion), action: index + 1, play: chosen[seat] - before[seat] }, table);
    }
    if (game.table.turn !== table.turn) refused = [];
    else if (decision.kind === 'trade' && action.type === 'reject') refused.push(decision.offer);
    onProgress?.(index + 1);
  }
  return { chances, fortunes, verdicts: verdicts.all };
}
