// A person's turn that has nothing left worth doing, and so ends by itself.

import { BANK, legalActions, type Table } from '@property-tycoon/engine';
import { deedsOf, isEstateAction, layoutOf, mayAcquireDeeds } from '@property-tycoon/engine/rules';
import { isLesson } from '../shared/lesson';
import { isSale, type Entry } from '../shared/log';
import { SPEED_FACTOR } from '../shared/speed';
import type { FlowContext } from './context';
import { AFTER_IDLE_END_MS, HANDOVER_MS, LAST_CHANCE_MS, SECOND_THOUGHTS_MS } from './pace';

/** Whether a deed gained since the last throw leaves one street of its group to be had from a rival. */
function invitesTrade(table: Table, log: Entry[]): boolean {
  const { rules, board, owners, turn } = table;
  const gained = log
    .slice(log.findLastIndex(({ type }) => type === 'rolled'))
    .flatMap((entry) => (entry.type === 'paid' && entry.from === turn ? entry : []))
    .filter(isSale);
  return layoutOf(board).streetGroups.some((group) => {
    const lacking = group.filter((square) => owners[square] !== turn);
    const isNew = gained.some(({ square }) => group.includes(square));
    return rules.trading && isNew && lacking.length === 1 && owners[lacking[0]] !== BANK;
  });
}

export function isIdleTurn({ session: { game, log, setup }, preferences, turnIsKept }: FlowContext): boolean {
  const { table } = game;
  if (!preferences.autoEndTurn || isLesson(setup) || turnIsKept || table.decision.kind !== 'end')
    return false;
  const mayImprove = legalActions(table).some(({ type }) => type === 'build' || type === 'unmortgage');
  return !mayImprove && !invitesTrade(table, log);
}

/** A throw begins afresh. A person who then works on their estate, or haggles, is left to finish. */
export function keepsTurn(wasKept: boolean, byPerson: boolean, entries: Entry[]): boolean {
  if (entries.some(({ type }) => type === 'rolled')) return false;
  const isAtWork = entries.some(
    (entry) => entry.type === 'acted' && (isEstateAction(entry.action) || entry.action.type === 'offer'),
  );
  return wasKept || (byPerson && isAtWork);
}

/** How long an idle turn stays open. On the first lap there is nothing to trade or to take back, and so no wait. */
export function lastChanceMs({ session, preferences, checkpoints }: FlowContext): number {
  const { table } = session.game;
  const slowness = Math.max(1, SPEED_FACTOR[preferences.speed]);
  if (checkpoints.length > 0) return SECOND_THOUGHTS_MS * slowness;
  const mayDeal = mayAcquireDeeds(table, table.turn) || deedsOf(table, table.turn).length > 0;
  return mayDeal ? LAST_CHANCE_MS * slowness : 0;
}

/** Until when no answer is taken after an idle turn, whose player may be reaching for the button that has just gone. */
export function deafAfterIdleTurn(context: FlowContext): number | null {
  if (lastChanceMs(context) === 0) return null;
  const people = context.session.setup.seats.filter(({ playedBy }) => playedBy === 'person');
  return context.clock.now() + (people.length > 1 ? AFTER_IDLE_END_MS : HANDOVER_MS);
}
