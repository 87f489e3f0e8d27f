import { describeEvent, partyName } from '@property-tycoon/engine/internal';
import type { ReplayFrame } from '../../../app/shared/contract/saves';
import { outcomeOf } from '../saves/words';

export function placeOf({ table }: ReplayFrame): string {
  if (table.decision.kind === 'over') return outcomeOf(table);
  return `Round ${table.round}: ${partyName(table, table.turn)}’s turn`;
}

/** What the frame's own move brought. */
export function storyOf({ table, events, fresh }: ReplayFrame): string {
  return events
    .slice(events.length - fresh)
    .flatMap((event) => describeEvent(table, event) ?? [])
    .join(' ');
}
