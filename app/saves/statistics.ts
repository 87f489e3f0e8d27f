import { worthOf, type Table } from '@property-tycoon/engine';
import type { Setup } from '../shared/setup';
import type { Save } from './format';
import { accountsOf, investmentsOf, withLastRents, type Investment, type PlayerAccount } from '../../engine/src/analysis/accounts';
import { Replay } from './replay';
import { TurningPoints, type TurningPoint } from '../../engine/src/analysis/turning-points';

/** No chart is wide enough to show more. */
const MOST_SAMPLES = 400;

export interface WorthSample {
  /** The round that has just ended, and 0 for the start. */
  round: number;
  /** By seat. */
  worths: number[];
}

export interface Statistics {
  setup: Setup;
  table: Table;
  elapsedMs: number;
  /** Kept back until the game is over, since it foretells the dice. */
  seed: number | null;
  worth: WorthSample[];
  turningPoints: TurningPoint[];
  accounts: PlayerAccount[];
  investments: Investment[];
  /** Why the worth and the turning points do not cover the whole game, if they do not. */
  shortfall: string | null;
}

function thinned(samples: WorthSample[]): WorthSample[] {
  const stride = Math.ceil(samples.length / MOST_SAMPLES);
  return samples.filter((_, index) => index % stride === 0 || index === samples.length - 1);
}

export function statisticsOf(save: Save): Statistics {
  const { session, record, elapsedMs } = save;
  const { table } = session.game;
  const events = withLastRents(record.flatMap((entry) => entry.events));
  const worth: WorthSample[] = [];
  const turningPoints = new TurningPoints();
  let [round, seen] = [0, 0];
  const { outline } = new Replay(save, (now, frame) => {
    const fresh = events.slice(seen, (seen += record[frame - 1]?.events.length ?? 0));
    turningPoints.see(now, frame, fresh);
    // Each frame overwrites its round's sample, which so ends up as the last.
    if (worth.at(-1)?.round === round) worth.pop();
    worth.push({ round, worths: now.players.map((_, seat) => worthOf(now, seat)) });
    round = now.round;
  });
  return {
    setup: session.setup,
    table,
    elapsedMs,
    seed: table.decision.kind === 'over' ? session.seed : null,
    worth: thinned(worth),
    turningPoints: turningPoints.all,
    accounts: accountsOf(table.players.length, events),
    investments: investmentsOf(table, events),
    shortfall: outline.shortfall,
  };
}
