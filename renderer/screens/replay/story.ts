import type { ReplayFrame } from '../../../app/shared/contract/saves';
import { phrase, t } from '../../../app/shared/language';
import { describeEntry } from '../../../app/shared/log-lines';
import { partyName } from '../../../app/shared/words/phrases';
import { outcomeOf } from '../saves/words';

export const ONLY_PART = phrase('This is only part of the game: {cause}.');
export const BRANCH_TIP = phrase('Starts a new game at this moment, with the same dice to come.');

export function placeOf({ table }: ReplayFrame): string {
  if (table.decision.kind === 'over') return outcomeOf(table);
  return t('Round {round}: {name}’s turn', { round: table.round, name: partyName(table, table.turn) });
}

/** What the frame's own move brought. */
export function storyOf({ table, entries, fresh }: ReplayFrame): string {
  return entries
    .slice(entries.length - fresh)
    .flatMap((entry) => describeEntry(table, entry) ?? [])
    .join(' ');
}
