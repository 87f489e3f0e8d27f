import { counted, isolated, listed, type Table } from '@property-tycoon/engine/internal';

export function namesAt({ players }: Table): string {
  return listed(players.map(({ name }) => isolated(name)));
}

/** "25 Dec 2026, 14:05". */
export function dateOf(savedAt: string): string {
  return new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/** "1 hour 5 minutes". */
export function durationOf(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes === 0) return 'a few seconds';
  const hours = Math.floor(minutes / 60);
  return [hours && counted(hours, 'hour'), minutes % 60 && counted(minutes % 60, 'minute')]
    .filter(Boolean)
    .join(' ');
}

export function outcomeOf({ decision, players, round }: Table): string {
  if (decision.kind !== 'over') return `Round ${round}`;
  const winners = listed(decision.winners.map((seat) => isolated(players[seat].name)));
  return `${winners} ${decision.winners.length === 1 ? 'won' : 'shared the win'} in ${counted(round, 'round')}`;
}
