// A game is credited only while it is listed as under way, and is struck off in the same write. So it counts once.

import { isFinished } from '../flow/session';
import type { Save } from '../saves/format';
import type { SaveLibrary } from '../saves/library';
import type { Shelf } from '../shared/contract/saves';
import type { Credit, Underway } from '../shared/players/household';
import { RefusedFile } from '../shared/refused-file';
import { credit } from './credit';
import type { PlayerStore } from './store';

export class Ledger {
  latest: Credit | null = null;

  constructor(
    private readonly store: PlayerStore,
    private readonly library: SaveLibrary,
  ) {}

  begin({ origin, session }: Save): void {
    const player = session.setup.seats.find((seat) => seat.player)?.player;
    if (!player) return;
    this.store.change((household) => {
      household.last = player;
      household.underway.push({ origin, id: session.id });
    });
  }

  /** Hears of the game on the table after each change has been saved, and before it is shown. */
  follow(save: Save): void {
    if (isFinished(save.session)) this.settle(save);
  }

  /** Credits a game as it stands, unless it has been already. */
  settle(save: Save): void {
    const { session, origin } = save;
    if (!this.entryOf(save)) return;
    this.store.change((household) => {
      household.underway = household.underway.filter((game) => game.origin !== origin);
      const earned = credit(household, { session, isFinished: session.game.table.decision.kind === 'over' });
      this.latest = { gameId: session.id, earned };
    });
  }

  /** Credits the games that reached History just before a kill. */
  catchUp(): void {
    for (const { id } of this.store.household.underway) {
      const save = this.read('history', id);
      if (save) this.settle(save);
    }
  }

  beforeDeleting(id: string): void {
    if (!this.store.household.underway.some((game) => game.id === id)) return;
    const save = this.read('autosaves', id);
    if (save) this.settle(save);
  }

  private entryOf({ origin, branch }: Save): Underway | undefined {
    return branch ? undefined : this.store.household.underway.find((game) => game.origin === origin);
  }

  private read(shelf: Shelf, id: string): Save | null {
    try {
      return this.library.read({ shelf, id });
    } catch (error) {
      if (error instanceof RefusedFile) return null;
      throw error;
    }
  }
}
