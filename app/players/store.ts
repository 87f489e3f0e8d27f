import { randomUUID } from 'node:crypto';
import path from 'node:path';
import * as z from 'zod';
import { GuardedFile } from '../files/guarded-file';
import { checkShape, readJson } from '../files/json';
import type { Keepable, Keeper } from '../files/keeper';
import { t } from '../shared/language';
import { householdSchema, playerSchema, type Household, type Player } from '../shared/players/household';
import { lastPlayer } from '../shared/players/players';
import { PORTRAITS } from '../shared/setup';

const FORMAT = { format: 'property-tycoon-players', version: 1 } as const;
const MAX_MEGABYTES = 16;

const fileSchema = householdSchema.extend({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
});

export interface StorePorts {
  keeper: Keeper;
  onChange: () => void;
}

/** The household's players, kept as a game is. */
export class PlayerStore implements Keepable {
  readonly kind = 'players';
  household: Household;
  private readonly file: GuardedFile;

  constructor(
    folder: string,
    private readonly ports: StorePorts,
  ) {
    this.file = new GuardedFile(path.join(folder, 'players'));
    if (this.file.exists) {
      const { format, version, ...household } = this.file.read((file) =>
        checkShape(file, readJson(file, MAX_MEGABYTES), fileSchema),
      ).value;
      this.household = household;
    } else {
      const name = t('Player {number}', { number: 1 });
      const first = playerSchema.parse({ id: randomUUID(), name, portrait: PORTRAITS[0] });
      this.household = { last: first.id, players: [first], underway: [] };
    }
  }

  get last(): Player {
    return lastPlayer(this.household);
  }

  /** `edit` changes a copy in place. All that it does is saved in one write, or none of it if it throws. */
  change<Result>(edit: (household: Household) => Result): Result {
    const copy = structuredClone(this.household);
    const result = edit(copy);
    this.household = copy;
    this.ports.keeper.keep(this);
    this.ports.onChange();
    return result;
  }

  /** Does nothing for a player who has been deleted. */
  changePlayer(id: string, edit: (player: Player) => void): void {
    this.change(({ players }) => players.filter((player) => player.id === id).forEach(edit));
  }

  write(): void {
    this.file.write(JSON.stringify({ ...FORMAT, ...this.household }));
  }

  rescue(): null {
    return null;
  }
}
