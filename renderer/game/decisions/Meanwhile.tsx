import {
  counted,
  describeEvent,
  isolated,
  listed,
  money,
  type GameEvent,
  type Table,
} from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';

const MAX_LINES = 6;

function concerns(event: GameEvent, seat: number): boolean {
  if (event.type === 'paid') return event.from === seat || event.to === seat;
  if (event.type === 'stayedInJail' || event.type === 'freed' || event.type === 'turnMissed')
    return event.seat === seat;
  return event.type === 'traded' || event.type === 'left' || event.type === 'timeUp';
}

/** What a run of events meant for one player: their own money, the big news, and what rivals bought and built. */
function summarise(table: Table, events: GameEvent[], seat: number): { change: number; lines: string[] } {
  const payments = events.filter((event) => event.type === 'paid');
  const change = payments.reduce(
    (sum, { from, to, amount }) => sum + amount * (Number(to === seat) - Number(from === seat)),
    0,
  );
  const news = events.flatMap((event) => (concerns(event, seat) && describeEvent(table, event)) || []);
  const rivals = table.players.flatMap(({ name }, rival) => {
    const spent = payments.filter(({ from }) => from === rival && rival !== seat);
    const bought = spent
      .filter(({ reason }) => reason === 'purchase' || reason === 'auction')
      .map(({ square }) => table.board.squares[square].name);
    const built = spent.filter(({ reason }) => reason === 'build').length;
    const deeds = [
      bought.length > 0 && `bought ${listed(bought)}`,
      built > 0 && `put up ${counted(built, 'building')}`,
    ].filter(Boolean);
    return deeds.length > 0 ? [`${isolated(name)} ${deeds.join(', and ')}.`] : [];
  });
  const earlier = news.length - MAX_LINES;
  return {
    change,
    lines: [
      ...(earlier > 0 ? [`${counted(earlier, 'earlier item')}: see the log.`] : []),
      ...news.slice(-MAX_LINES),
      ...rivals,
    ],
  };
}

/** Shown after "Skip to my turn", until the player moves. */
export function Meanwhile({
  table,
  events,
  seat,
}: {
  table: Table;
  events: GameEvent[];
  seat: number;
}): ReactNode {
  const { change, lines } = summarise(table, events, seat);
  return (
    <div role="status" className="meanwhile stack">
      <b className={change === 0 ? undefined : change > 0 ? 'gain' : 'loss'}>
        {change === 0
          ? `${lines.length === 0 ? 'Nothing happened to you' : 'Your cash is as it was'}.`
          : `Your cash is ${change > 0 ? 'up' : 'down'} by ${money(table.board, Math.abs(change))}.`}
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
