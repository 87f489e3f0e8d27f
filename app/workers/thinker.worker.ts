import type { Table } from '@property-tycoon/engine';
import { decide } from '@property-tycoon/engine/computer';
import { parentPort } from 'node:worker_threads';
import type { Question, Thought } from '../shared/thinking';

export type Constants = Pick<Table, 'board' | 'rules'>;

/** The board and the rules are sent only when they change, since the engine works out its odds once for each copy. */
export interface ThinkerMessage extends Omit<Question, 'table'> {
  table: Omit<Table, keyof Constants>;
  constants?: Constants;
}

let known: Constants;

parentPort?.on('message', ({ table, mind, context, constants = known }: ThinkerMessage) => {
  known = constants;
  const thought: Thought = { ...decide({ ...table, ...constants }, mind, context), mind };
  parentPort?.postMessage(thought);
});
