import type { Table } from '@property-tycoon/engine';
import { decide } from '@property-tycoon/engine/computer';
import type { Situation, Thought } from '../shared/thinking';
import { serve } from './threads';

export type Constants = Pick<Table, 'board' | 'rules'>;

/** The board and the rules are sent only when they change, since the engine works out its odds once for each copy. */
interface Sent extends Omit<Situation, 'table'> {
  table: Omit<Table, keyof Constants>;
  constants?: Constants;
}

let known: Constants;

export const thinkerTasks = serve({
  think({ table, mind, context, constants = known }: Sent): Thought {
    known = constants;
    return { ...decide({ ...table, ...constants }, mind, context), mind };
  },
});
