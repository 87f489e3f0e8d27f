import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { GuardedFile } from '../files/guarded-file';
import type { Keepable, Keeper, Rescue } from '../files/keeper';
import { safeFileName } from '../files/name';
import { systemCause, UnreadableFile } from '../files/read';
import { writeOrRefuse } from '../files/write';
import { t } from '../shared/language';
import type { Household, Player } from '../shared/players/household';
import { lastPlayer } from '../shared/players/players';
import { ifPossible, RefusedFile } from '../shared/refused-file';
import { listed } from '../shared/words/phrases';
import { checkPlayer, householdText, NewerFile, readHousehold } from './file';
import { firstHousehold, isUntouched, removePlayer, takeIn } from './roster';

/** A player's id and name, with which their record opens. */
const RECORD_START = /^\{\s*"id":\s*("[^"]*")(?:,\s*"name":\s*("(?:[^"\\]|\\.)*"))?/;

interface StorePorts {
  keeper: Keeper;
  warn: (message: string) => void;
  onChange: () => void;
  /** The household to start with, if none has been stored. */
  first: () => Household;
}

/** Without the games under way, which stay on this computer. */
export function exportOf(players: Player[]): Rescue {
  const title = players.length === 1 && safeFileName(players[0].name);
  return {
    fileName: `${title || t('Players')}.json`,
    writeTo: (file) => writeOrRefuse(file, householdText({ last: players[0].id, players, underway: [] })),
  };
}

/** The household's players, kept as a game is. */
export class PlayerStore implements Keepable {
  readonly kind = 'players';
  household: Household;
  private readonly file: GuardedFile;
  /** While the stored players cannot be read, one stands in for them, and nothing is written. */
  private isStandIn = false;
  /** Whether the last good copy holds somebody who has been deleted. */
  private isErasing = false;

  constructor(
    folder: string,
    private readonly ports: StorePorts,
  ) {
    this.file = new GuardedFile(path.join(folder, 'players'));
    try {
      const { household, isOnDisk } = this.load();
      this.household = household;
      // Nothing has been earned yet, so a failure is not worth a warning.
      if (!isOnDisk) ifPossible(() => this.write());
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      ports.warn(
        t('Your players cannot be read: {cause}. Their file is untouched.', { cause: error.problems[0] }),
      );
      this.household = firstHousehold([], []);
      this.isStandIn = true;
    }
  }

  get last(): Player {
    return lastPlayer(this.household);
  }

  /** `edit` changes a copy in place. All that it does is saved in one write, or none of it if it throws. */
  change<Result>(edit: (household: Household) => Result): Result {
    const copy = structuredClone(this.household);
    const result = edit(copy);
    if (householdText(copy) === householdText(this.household)) return result;
    // One player who could not be read back would cost everybody their progress.
    for (const [index, player] of copy.players.entries())
      if (JSON.stringify(player) !== JSON.stringify(this.household.players[index]))
        checkPlayer(this.file.file, player, index);
    this.household = copy;
    this.ports.keeper.keep(this);
    this.ports.onChange();
    return result;
  }

  /** Does nothing for a player who has been deleted. */
  changePlayer(id: string, edit: (player: Player) => void): void {
    this.change(({ players }) => players.filter((player) => player.id === id).forEach(edit));
  }

  delete(id: string): void {
    for (const player of this.household.players) if (player.id === id) this.eraseFromDamaged(player);
    this.isErasing = true;
    this.change((household) => removePlayer(household, id));
  }

  write(): void {
    if (this.isStandIn) this.rejoin();
    this.file.write(householdText(this.household));
    if (this.isErasing) rmSync(this.file.lastGood, { force: true });
    this.isErasing = false;
  }

  rescue(): Rescue {
    return exportOf(this.household.players);
  }

  /** A damaged copy cannot be parsed, and may be all that is left of somebody else, so the player is cut out of its text. */
  private eraseFromDamaged({ id, name, formerNames }: Player): void {
    const folder = path.dirname(this.file.file);
    const marks = [id, name, ...formerNames.map((former) => former.name)].map((mark) => JSON.stringify(mark));
    for (const entry of readdirSync(folder).filter((one) => one.startsWith('players.damaged'))) {
      const file = path.join(folder, entry);
      const parts = readFileSync(file, 'utf8').split(/(?=\{\s*"id":\s*"[^"]{36}")/);
      const others = parts.filter((part) => !RECORD_START.exec(part)?.some((field) => marks.includes(field)));
      if (others.length < parts.length) writeOrRefuse(file, others.join(''));
    }
  }

  /** Takes up the stored players after all, and keeps whatever has been earned meanwhile. */
  private rejoin(): void {
    try {
      const { household } = this.load();
      const { players, underway } = this.household;
      takeIn(
        household,
        players.filter((player) => underway.length > 0 || !isUntouched(player)),
      );
      household.underway.push(...underway);
      [this.household, this.isStandIn] = [household, false];
      this.ports.onChange();
    } catch (error) {
      throw error instanceof RefusedFile ? new Error(error.problems[0]) : error;
    }
  }

  private load(): { household: Household; isOnDisk: boolean } {
    const { file, lastGood } = this.file;
    const { warn, first } = this.ports;
    let newer: NewerFile | undefined;
    const read = (copy: string): Household => {
      // A part that cannot be parsed is passed over, but one from a newer game must stop everything.
      if (newer) throw newer;
      try {
        return readHousehold(copy);
      } catch (error) {
        if (error instanceof NewerFile) newer = error;
        throw error;
      }
    };
    try {
      const { value, damage } = this.file.read(read);
      if (damage) {
        const notice = t(
          'Your players’ file was damaged, so they have gone back a step to its last good copy: {damage}.',
          { damage },
        );
        warn(notice + this.putAside([file]));
      }
      return { household: value, isOnDisk: !damage };
    } catch (error) {
      if (error instanceof UnreadableFile || !(error instanceof RefusedFile)) throw error;
      if (this.file.exists) {
        const notice = t('Your players’ file was damaged, so they start afresh: {damage}.', {
          damage: error.problems[0],
        });
        warn(notice + this.putAside([file, lastGood]));
      }
      return { household: first(), isOnDisk: false };
    }
  }

  /** Under names that nothing writes over, however often it happens. Gives what to add to the notice. */
  private putAside(files: string[]): string {
    const names = files.filter(existsSync).map((file) => {
      let aside = this.file.damaged;
      for (let number = 2; existsSync(aside); number++)
        aside = this.file.damaged.replace(/\.json$/, `-${number}.json`);
      try {
        renameSync(file, aside);
      } catch (error) {
        throw new UnreadableFile(file, [systemCause(error)]);
      }
      return path.basename(aside);
    });
    return names.length > 0 ? ` ${t('It is kept as {file}.', { file: listed(names) })}` : '';
  }
}
