import { EVALUATOR_ERROR } from '../../computer/evaluator/evaluate';
import type { Action } from '../../model/action';
import type { Table } from '../../model/game';
import type { Cause } from './causes';
import { showsGain, type Trial } from './playouts';

/** One decision, against what the coach would have advised. Its figures know nothing of the dice to come. */
export interface Verdict {
  kind: 'deal' | 'missedDeal' | 'buy' | 'bid' | 'estate' | 'jail' | 'fine' | 'retire';
  seat: number;
  /** Its first place in the record, from 1. */
  action: number;
  /** The player's chance of winning before it, and what it added: its part in their play. */
  before: number;
  change: number;
  /** The place at which it is judged, and the table there. In a haggle or an auction that may be a later one. */
  crux: number;
  table: Table;
  /** The player's own actions from there, and the judge's. An offer at the end stands for the deal done. */
  played: Action[];
  better: Action[];
  /** What `better` would have added, by the evaluator. Nought if nothing was better. */
  estimate: number;
  /** Only where there is enough to explain. */
  cause?: Cause;
  /** Once it has been played out. */
  trial?: Trial;
}

/** A change or a cost below this is not worth a word. */
export const NOTABLE = 0.015;

/** Whether it may be a mistake, and so is to be played out. */
export function isSuspect({ estimate }: Pick<Verdict, 'estimate'>): boolean {
  return estimate > EVALUATOR_ERROR;
}

export function isMistake({ trial }: Pick<Verdict, 'trial'>): boolean {
  return trial !== undefined && showsGain(trial);
}

/** What playouts measured, or else the estimate. */
export function costOf({ estimate, trial }: Pick<Verdict, 'estimate' | 'trial'>): number {
  return trial ? Math.max(0, trial.gain) : estimate;
}
