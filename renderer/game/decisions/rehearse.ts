import { copyTable, stepInPlace, type EstateAction, type Table } from '@property-tycoon/engine/internal';

export interface Rehearsal {
  /** The table as it would then be. */
  table: Table;
  /** Those of the actions that the rules would allow, with the change in cash from each. */
  steps: { action: EstateAction; gain: number }[];
  gain: number;
}

/** Tries work on the awaited player's estate on a copy of the table. Such work never touches the dice or the decks. */
export function rehearse(from: Table, actions: EstateAction[]): Rehearsal {
  const table = copyTable(from);
  const player = table.players[table.decision.seat ?? 0];
  const game = { table, chance: { random: [0, 0, 0, 0], decks: {}, scriptedDice: [] } };
  const steps = actions.flatMap((action) => {
    const before = player.cash;
    return stepInPlace(game, action) ? [] : [{ action, gain: player.cash - before }];
  });
  return { table, steps, gain: steps.reduce((sum, { gain }) => sum + gain, 0) };
}
