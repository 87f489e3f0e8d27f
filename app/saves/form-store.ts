import path from 'node:path';
import * as z from 'zod';
import { BRIEF_WAIT_MS, writeDurably } from '../files/durable';
import { checkShape, readJson } from '../files/json';
import type { Form } from '../shared/contract/review';
import { RefusedFile } from '../shared/refused-file';

const MAX_MEGABYTES = 1;
const GAMES_KEPT = 500;

const formSchema = z.object({
  name: z.string(),
  play: z.number(),
  held: z.number(),
  mistakes: z.int().min(0),
});
const fileSchema = z.object({
  release: z.string(),
  games: z.array(z.tuple([z.string(), z.array(formSchema)])),
});

/**
 * How each person played in each finished game, so that History need not review them all again. It can always be
 * worked out afresh, so a file that is damaged, or judged by another release, is simply replaced.
 */
export class FormStore {
  private readonly file: string;
  private games?: Map<string, Form[]>;

  constructor(
    folder: string,
    private readonly release: string,
  ) {
    this.file = path.join(folder, 'form.json');
  }

  get(id: string): Form[] | undefined {
    return this.loaded().get(id);
  }

  set(id: string, forms: Form[]): void {
    const games = [...this.loaded().set(id, forms)].slice(-GAMES_KEPT);
    try {
      writeDurably(this.file, JSON.stringify({ release: this.release, games }), { waitMs: BRIEF_WAIT_MS });
    } catch {
      // It is still known until the game is closed.
    }
  }

  private loaded(): Map<string, Form[]> {
    return (this.games ??= new Map(this.read()));
  }

  private read(): [string, Form[]][] {
    try {
      const { release, games } = checkShape(this.file, readJson(this.file, MAX_MEGABYTES), fileSchema);
      return release === this.release ? games : [];
    } catch (error) {
      if (error instanceof RefusedFile) return [];
      throw error;
    }
  }
}
