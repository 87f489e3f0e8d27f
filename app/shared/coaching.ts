import type { GameEvent } from '@property-tycoon/engine';
import { coach, EVENTS_REMEMBERED } from '@property-tycoon/engine/analysis';
import type { Advice } from '@property-tycoon/engine/computer';
import { tableInLanguage } from './boards/in-language';
import { spoken } from './language';
import { isEvent, type Entry } from './log';
import type { GameView } from './view';

/** A game as its players see it, and as far back as the coach remembers. */
interface Coached {
  view: Pick<GameView, 'asking' | 'table' | 'setup'>;
  events: GameEvent[];
}

export function coached({ asking, table, setup }: Coached['view'], log: Entry[]): Coached {
  const events: GameEvent[] = [];
  for (let place = log.length - 1; place >= 0 && events.length < EVENTS_REMEMBERED; place--) {
    const entry = log[place];
    if (isEvent(entry)) events.push(entry);
  }
  return { view: { asking, table, setup }, events: events.reverse() };
}

/** Null if no person is awaited. */
export function adviceIn({ view: { asking, table, setup }, events }: Coached): Advice | null {
  return asking === null ? null : coach(spoken(), tableInLanguage(table), { sitters: setup.seats, events });
}
