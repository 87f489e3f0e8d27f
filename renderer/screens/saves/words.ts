import type { Table } from '@property-tycoon/engine';
import { currentLocale, t } from '../../../app/shared/language';
import { CHALLENGER } from '../../../app/shared/season/measures';
import { endsByGoal, type Setup } from '../../../app/shared/setup';
import { isolated, listed } from '../../../app/shared/words/phrases';

export function namesAt({ players }: Table): string {
  return listed(players.map(({ name }) => isolated(name)));
}

/** "25 Dec 2026, 14:05". */
export function dateOf(savedAt: string): string {
  return new Date(savedAt).toLocaleString(currentLocale(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** "1 hour 5 minutes". */
export function durationOf(ms: number): string {
  const total = Math.round(ms / 60_000);
  if (total === 0) return t('a few seconds');
  return Object.entries({ hour: Math.floor(total / 60), minute: total % 60 })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) =>
      count.toLocaleString(currentLocale(), { style: 'unit', unit, unitDisplay: 'long' }),
    )
    .join(' ');
}

export function describeOutcome({ table, setup }: { table: Table; setup: Setup }): string {
  const { decision, players, round } = table;
  if (decision.kind !== 'over') return t('Round {round}', { round });
  if (endsByGoal(setup))
    return decision.winners.includes(CHALLENGER) ? t('Challenge won!') : t('Challenge lost');
  const winners = listed(decision.winners.map((seat) => isolated(players[seat].name)));
  return decision.winners.length === 1
    ? t('{winners} won in {round, plural, one {# round} other {# rounds}}', { winners, round })
    : t('{winners} shared the win in {round, plural, one {# round} other {# rounds}}', { winners, round });
}

/** "Ann and Bob, round 12". */
export function momentOf(table: Table): string {
  return t('{names}, round {round}', { names: namesAt(table), round: table.round });
}
