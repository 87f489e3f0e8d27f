import type { Table } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Entry } from '../../../app/shared/log';
import { describeEntry } from '../../../app/shared/log-lines';
import { isolated, listed, money, placeName } from '../../../app/shared/words/phrases';
import { useGame } from '../common/game-context';

const MAX_LINES = 6;

function concerns(event: Entry, seat: number): boolean {
  if (event.type === 'paid') return event.from === seat || event.to === seat;
  if (event.type === 'stayedInJail' || event.type === 'freed' || event.type === 'turnMissed')
    return event.seat === seat;
  return event.type === 'traded' || event.type === 'left' || event.type === 'acted';
}

/** What a run of events meant for one player: their own money, the big news, and what rivals bought and built. */
function summarise(table: Table, entries: Entry[], seat: number): { change: number; lines: string[] } {
  const payments = entries.filter((event) => event.type === 'paid');
  const change = payments.reduce(
    (sum, { from, to, amount }) => sum + amount * (Number(to === seat) - Number(from === seat)),
    0,
  );
  const news = entries.flatMap((event) => (concerns(event, seat) && describeEntry(table, event)) || []);
  const rivals = table.players.flatMap(({ name }, rival) => {
    const spent = payments.filter(({ from }) => from === rival && rival !== seat);
    const bought = spent
      .filter(({ reason }) => reason === 'purchase' || reason === 'auction')
      .map(({ square }) => placeName(table.board, square));
    const built = spent.filter(({ reason }) => reason === 'build').length;
    if (bought.length === 0 && built === 0) return [];
    const values = { name: isolated(name), places: listed(bought), built };
    return bought.length === 0
      ? t('{name} put up {built, plural, one {# building} other {# buildings}}.', values)
      : t(
          '{built, plural, =0 {{name} bought {places}.} one {{name} bought {places}, and put up # building.} other {{name} bought {places}, and put up # buildings.}}',
          values,
        );
  });
  const earlier = news.length - MAX_LINES;
  return {
    change,
    lines: [
      ...(earlier > 0
        ? [t('{earlier, plural, one {# earlier item} other {# earlier items}}: see the log.', { earlier })]
        : []),
      ...news.slice(-MAX_LINES),
      ...rivals,
    ],
  };
}

function headlineOf({ board }: Table, change: number, hasNews: boolean): string {
  if (change === 0) return hasNews ? t('Your cash is as it was.') : t('Nothing happened to you.');
  const sum = money(board, Math.abs(change));
  return change > 0 ? t('Your cash is up by {sum}.', { sum }) : t('Your cash is down by {sum}.', { sum });
}

/** Shown after "Skip to my turn", until the player moves. */
export function Meanwhile({ entries, seat }: { entries: Entry[]; seat: number }): ReactNode {
  const { table } = useGame().view;
  const { change, lines } = summarise(table, entries, seat);
  return (
    <div role="status" className="meanwhile stack">
      <b className={change === 0 ? undefined : change > 0 ? 'gain' : 'loss'}>
        {headlineOf(table, change, lines.length > 0)}
      </b>
      {lines.length > 0 && (
        <ul className="bulleted">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
