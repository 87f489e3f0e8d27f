import type { EstateAction } from '../model/action';
import { copyTable, type Table } from '../model/game';
import { manageEstate } from './estate';
import { refusalOf } from './legality';

export interface EstatePreview {
  /** The table as it would then be. */
  table: Table;
  /** Those of the actions that the rules would allow, with the change in cash from each. */
  steps: { action: EstateAction; gain: number }[];
  gain: number;
}

/** Tries work on the awaited player's estate, on a copy of the table. */
export function previewEstate(from: Table, actions: EstateAction[]): EstatePreview {
  const table = copyTable(from);
  const { seat } = table.decision;
  const steps = actions.flatMap((action) => {
    if (seat === null || refusalOf(table, action)) return [];
    const before = table.players[seat].cash;
    manageEstate({ table }, seat, action);
    return [{ action, gain: table.players[seat].cash - before }];
  });
  return { table, steps, gain: steps.reduce((sum, { gain }) => sum + gain, 0) };
}
