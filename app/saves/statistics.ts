import { worthOf } from '@property-tycoon/engine';
import {
  accountsOf,
  investmentsOf,
  Ledger,
  TurningPoints,
  withLastRents,
} from '@property-tycoon/engine/analysis';
import type { Statistics, WorthSample } from '../shared/contract/saves';
import type { Save } from './format';
import { Replay } from './replay';

/** No chart is wide enough to show more. */
const MAX_SAMPLES = 400;

function thinned(samples: WorthSample[]): WorthSample[] {
  const stride = Math.ceil(samples.length / MAX_SAMPLES);
  return samples.filter((_, index) => index % stride === 0 || index === samples.length - 1);
}

export function statisticsOf(save: Save): Statistics {
  const { session, record, elapsedMs } = save;
  const { table } = session.game;
  const events = withLastRents(record.flatMap((entry) => entry.events));
  const worth: WorthSample[] = [];
  const turningPoints = new TurningPoints();
  const ledger = new Ledger();
  let [round, seen] = [0, 0];
  const { outline } = new Replay(save, (now, frame) => {
    const fresh = events.slice(seen, (seen += record[frame - 1]?.events.length ?? 0));
    turningPoints.see(now, frame, fresh);
    for (const event of record[frame]?.events ?? []) ledger.see(event, now);
    // Each frame overwrites its round's sample, which so ends up as the last.
    if (worth.at(-1)?.round === round) worth.pop();
    worth.push({ round, worths: now.players.map((_, seat) => worthOf(now, seat)) });
    round = now.round;
  });
  for (const entry of record.slice(outline.actions + 1))
    for (const event of entry.events) ledger.see(event, table);
  return {
    setup: session.setup,
    table,
    elapsedMs,
    seed: table.decision.kind === 'over' ? session.seed : null,
    worth: thinned(worth),
    turningPoints: turningPoints.all,
    accounts: accountsOf(table.players.length, events),
    investments: investmentsOf(table, ledger.entries),
    shortfall: outline.shortfall,
  };
}
