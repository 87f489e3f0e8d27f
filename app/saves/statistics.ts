import { worthOf, type Table } from '@property-tycoon/engine';
import {
  accountsOf,
  investmentsOf,
  Ledger,
  TurningPoints,
  withLastRents,
} from '@property-tycoon/engine/analysis';
import type { Statistics, WorthSample } from '../shared/contract/saves';
import { byAction, isEvent, type Entry } from '../shared/log';
import type { Save } from './format';
import { Replay } from './replay';

/** No chart is wide enough to show more. */
const MAX_SAMPLES = 400;

function thinned(samples: WorthSample[]): WorthSample[] {
  const stride = Math.ceil(samples.length / MAX_SAMPLES);
  return samples.filter((_, index) => index % stride === 0 || index === samples.length - 1);
}

export function statisticsOf(save: Save): Statistics {
  const { setup, game, log, opening, elapsedMs } = save.session;
  const { table } = game;
  const events = withLastRents(log.filter(isEvent));
  const [, ...moves] = byAction(log);
  const worth: WorthSample[] = [];
  const turningPoints = new TurningPoints();
  const ledger = new Ledger();
  const book = (before: Table, entries: Entry[] = []): void => {
    for (const event of entries.filter(isEvent)) ledger.see(event, before);
  };
  let [round, seen] = [0, 0];
  const { outline } = new Replay(save, (now, frame, entries) => {
    const fresh = events.slice(seen, (seen += entries.filter(isEvent).length));
    turningPoints.see(now, frame, fresh);
    book(now, moves[frame]);
    // Each frame overwrites its round's sample, which so ends up as the last.
    if (worth.at(-1)?.round === round) worth.pop();
    worth.push({ round, worths: now.players.map((_, seat) => worthOf(now, seat)) });
    round = now.round;
  });
  book(table, moves.slice(outline.actions + 1).flat());
  return {
    setup,
    table,
    elapsedMs,
    seed: table.decision.kind === 'over' && !opening.prepared ? opening.seed : null,
    worth: thinned(worth),
    turningPoints: turningPoints.all,
    accounts: accountsOf(table.players.length, events),
    investments: investmentsOf(table, ledger.entries),
    shortfall: outline.shortfall,
  };
}
