// A game is credited only while it is listed as under way, and is struck off in the same write. So it counts once.

import { maySit } from '../flow/seats';
import { isFinished, type Session } from '../flow/session';
import type { Save } from '../saves/format';
import type { SaveLibrary } from '../saves/library';
import { isTwin } from '../saves/lineage';
import type { Shelf } from '../shared/contract/saves';
import type { Intent } from '../shared/intent';
import { t } from '../shared/language';
import type { Credit, Earned, Household, Underway } from '../shared/players/household';
import { RefusedFile } from '../shared/refused-file';
import { isHandover } from '../shared/seat-changes';
import { isChallenge } from '../shared/setup';
import type { GameView } from '../shared/view';
import { credit } from './credit';
import { isDecided, isRated, ratingsAfter } from './credit-rating';
import type { PlayerStore } from './store';

export interface LedgerPorts {
  warn: (message: string) => void;
  isCoached: () => boolean;
  dismissCoach: () => void;
}

function giveBack({ players }: Household, game: Underway): void {
  for (const { id, rating } of players) rating.mu += game.docked?.[id] ?? 0;
  game.docked = null;
}

export class Ledger {
  latest: Credit | null = null;
  /** The id of the game that was last followed. */
  private followed?: string;

  constructor(
    private readonly store: PlayerStore,
    private readonly library: SaveLibrary,
    private readonly ports: LedgerPorts,
  ) {}

  begin({ origin, session }: Save, isSeedChosen: boolean): void {
    const seated = this.seatedAt(session);
    if (seated.length === 0) return;
    const rated = isRated(session, { isSeedChosen, isCoached: this.ports.isCoached() }) ? seated : [];
    if (rated.length > 0 || session.setup.occasion)
      this.store.change(({ underway }) => underway.push({ origin, id: session.id, rated, docked: null }));
  }

  /** Hears of the game on the table after each change has been saved, and before it is shown. */
  follow(save: Save | undefined): void {
    const isNew = save?.session.id !== this.followed;
    this.followed = save?.session.id;
    if (!save) return;
    const { session } = save;
    if (isNew) this.takeUp(save);
    if (isFinished(session)) this.settle(save);
    else if (isDecided(session)) this.stopRating(save);
  }

  /** Help that the window has warned of ends a game's rating first, so that no kill can keep both. */
  beforeIntent(save: Save, intent: Intent, game: { view: GameView }): void {
    if (intent.type === 'CHANGE_SEAT') {
      const { seat, occupant } = intent;
      if (maySit(save.session, seat, occupant) && isHandover(save.session.setup.seats[seat], occupant))
        this.settle(save);
    } else if (
      (intent.type === 'TAKE_BACK' && game.view.takeBack !== null) ||
      (intent.type === 'FINISH' && !game.view.stuck)
    ) {
      this.stopRating(save);
    }
  }

  /** Counts a rated game as it stands. It may then go on unrated. */
  stopRating(save: Save): void {
    if (this.entryOf(save)?.rated.length) this.settle(save);
  }

  /** Credits a game as it stands, unless it has been already. */
  settle(save: Save): void {
    if (!this.entryOf(save)) return;
    const { session, origin } = save;
    this.store.change((household) => {
      const index = household.underway.findIndex((game) => game.origin === origin);
      const [game] = household.underway.splice(index, 1);
      const earned = credit(household, { session, isFinished: session.game.table.decision.kind === 'over' });
      if (game.rated.length > 0) this.rate(household, game, session, earned);
      this.latest = { gameId: session.id, earned };
    });
  }

  /** Credits the games that reached History just before a kill, and forgets any that is no longer stored. */
  catchUp(): void {
    if (this.store.household.underway.length === 0) return;
    for (const { id } of this.store.household.underway) {
      const save = this.read('history', id);
      if (save) this.settle(save);
    }
    const ids = this.ifReadable(() => this.library.ids());
    if (ids && this.store.household.underway.some(({ id }) => !ids.includes(id)))
      this.store.change((household) => {
        household.underway = household.underway.filter(({ id }) => ids.includes(id));
      });
  }

  /** The id of the game whose rating would end if this save were opened. */
  atStake(save: Save): string | null {
    const game = this.store.household.underway.find(({ origin }) => origin === save.origin);
    if (!game?.rated.length) return null;
    const original = this.read('autosaves', game.id);
    return original && isTwin(original, save) ? null : game.id;
  }

  beforeDeleting(id: string): void {
    if (!this.store.household.underway.some((game) => game.id === id)) return;
    const save = this.read('autosaves', id);
    if (save) this.settle(save);
  }

  private rate(household: Household, game: Underway, session: Session, earned: Earned[][]): void {
    giveBack(household, game);
    for (const { player, seat, after } of ratingsAfter(household.players, session)) {
      earned[seat].push({ kind: 'rating', name: player.name, before: player.rating, after });
      player.rating = after;
    }
  }

  private takeUp(save: Save): void {
    const { origin, session, branch } = save;
    const seated = this.seatedAt(session);
    if (seated.length > 0 && !seated.includes(this.store.household.last) && !isFinished(session))
      this.store.change((household) => (household.last = seated[0]));
    const game = this.store.household.underway.find((one) => one.origin === origin);
    if (!game) return;
    if (isChallenge(session.setup)) {
      // A copy shows the dice to come, so neither it nor the try itself earns stars.
      if (game.id !== session.id) this.settle(this.read('history', game.id) ?? { ...save, branch: false });
    } else if (game.rated.length === 0) {
      if (!branch) this.changeEntry(origin, (entry) => (entry.id = session.id));
    } else if (game.id === session.id) {
      if (this.ports.isCoached()) this.ports.dismissCoach();
      this.changeEntry(origin, (entry, household) => {
        giveBack(household, entry);
        for (const other of household.underway)
          if (other !== entry && other.rated.some((id) => entry.rated.includes(id)))
            this.dock(household, other);
      });
    } else {
      // A second line shows the dice to come, or undoes those that fell.
      const original = this.read('autosaves', game.id) ?? this.read('history', game.id);
      this.settle(original ?? { ...save, branch: false });
      this.ports.warn(
        t('This is a copy of a rated game, which has been counted as it stood. Neither is rated now.'),
      );
    }
  }

  /** A game that is put off for another counts as it stands, until it is taken up again. */
  private dock(household: Household, game: Underway): void {
    const save = game.docked ? null : this.read('autosaves', game.id);
    if (!save) return;
    game.docked = {};
    for (const { player, after } of ratingsAfter(household.players, save.session)) {
      game.docked[player.id] = Math.max(0, player.rating.mu - after.mu);
      player.rating.mu -= game.docked[player.id];
    }
  }

  private changeEntry(origin: string, edit: (entry: Underway, household: Household) => void): void {
    this.store.change((household) =>
      edit(
        household.underway.find((game) => game.origin === origin)!,
        household,
      ),
    );
  }

  private seatedAt({ setup }: Session): string[] {
    const { players } = this.store.household;
    return setup.seats.flatMap(({ player }) => players.find(({ id }) => id === player)?.id ?? []);
  }

  private entryOf({ origin, branch }: Save): Underway | undefined {
    return branch ? undefined : this.store.household.underway.find((game) => game.origin === origin);
  }

  private read(shelf: Shelf, id: string): Save | null {
    return this.ifReadable(() => this.library.read({ shelf, id }));
  }

  private ifReadable<Value>(read: () => Value): Value | null {
    try {
      return read();
    } catch (error) {
      if (error instanceof RefusedFile) return null;
      throw error;
    }
  }
}
