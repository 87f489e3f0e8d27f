import { rmSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { BRIEF_WAIT_MS, writeDurably } from '../files/durable';
import { checkShape, readJson } from '../files/json';
import { namesIn } from '../files/read';
import type { Form, Trials } from '../shared/contract/review';
import { ifPossible } from '../shared/refused-file';
import type { Save } from './format';

const MAX_MEGABYTES = 1;

const fileSchema = z.object({
  release: z.string(),
  print: z.string(),
  forms: z.array(z.object({ name: z.string(), lost: z.number(), stake: z.number() })),
  trials: z.record(z.string(), z.object({ pairs: z.int().min(2), gain: z.number(), error: z.number() })),
});

/** What is slow to find out about a game. */
interface KeptReview {
  forms: Form[];
  trials: Trials;
}

/** A game keeps its id as it is played on or taken back, and this tells its moments apart. */
function printOf({ session: { log, game } }: Save): string {
  const { players, owners } = game.table;
  return [log.length, game.chance.random, players.map(({ cash }) => cash), owners].join(' ');
}

/**
 * What reviews have found, in a file for each game. It can always be worked out afresh, so a file that is damaged, or
 * from another release, is simply replaced.
 */
export class ReviewStore {
  private readonly folder: string;

  constructor(
    dataFolder: string,
    private readonly release: string,
  ) {
    this.folder = path.join(dataFolder, 'reviews');
    // An earlier release kept the names and figures of every game here, deleted games too.
    ifPossible(() => rmSync(path.join(dataFolder, 'form.json'), { force: true }));
  }

  get(id: string, save: Save): KeptReview | undefined {
    const file = this.fileOf(id);
    const kept = ifPossible(() => checkShape(file, readJson(file, MAX_MEGABYTES), fileSchema));
    return kept?.release === this.release && kept.print === printOf(save)
      ? { forms: kept.forms, trials: kept.trials }
      : undefined;
  }

  set(id: string, save: Save, kept: KeptReview): void {
    const text = JSON.stringify({ release: this.release, print: printOf(save), ...kept });
    ifPossible(() => writeDurably(this.fileOf(id), text, { waitMs: BRIEF_WAIT_MS }));
  }

  /** Drops all that belongs to other games. `ids` are those of every shelf. */
  keepOnly(ids: Iterable<string>): void {
    const wanted = new Set([...ids].map((id) => this.fileOf(id)));
    for (const file of namesIn(this.folder).map((name) => path.join(this.folder, name)))
      if (!wanted.has(file)) ifPossible(() => rmSync(file, { force: true }));
  }

  private fileOf(id: string): string {
    return path.join(this.folder, `${id}.json`);
  }
}
