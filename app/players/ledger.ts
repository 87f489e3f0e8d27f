// A game is credited only while it is listed as under way, and is struck off in the same write. So it counts once.

import { maySit } from '../flow/seats';
import { isFinished, type Session } from '../flow/session';
import type { Save } from '../saves/format';
import type { SaveLibrary } from '../saves/library';
import { isTwin } from '../saves/lineage';
import type { Shelf } from '../shared/contract/saves';
import type { Intent } from '../shared/intent';
import { t } from '../shared/language';
import { isLesson } from '../shared/lesson';
import type { Credit, Earned, Household, Player, Underway } from '../shared/players/household';
import { ifPossible } from '../shared/refused-file';
import { isHandover } from '../shared/seat-changes';
import type { GameView } from '../shared/view';
import { creditDaily } from './daily';
import { noteLesson } from './lesson';
import { isDecided, isRated, ratingsAfter } from './rate';
import { creditChallenge } from './season';
import type { PlayerStore } from './store';

interface LedgerPorts {
  warn: (message: string) => void;
  isCoached: () => boolean;
  dismissCoach: () => void;
}

function giveBack({ players }: Household, game: Underway): void {
  for (const { id, rating } of players) rating.mu += game.docked?.[id] ?? 0;
  game.docked = null;
}

/** What a lesson, a challenge or a day's game brings its player, whether it has ended or been given up. */
function creditOccasion(player: Player, session: Session): Earned[] {
  const { occasion } = session.setup;
  if (occasion?.kind === 'challenge') return creditChallenge(player, session);
  if (occasion?.kind === 'daily') creditDaily(player, occasion.date, session);
  if (occasion?.kind === 'lesson' && session.game.table.decision.kind === 'over') noteLesson(player);
  return [];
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
    if (isNew && save) this.takeUp(save);
    if (isNew) this.dockAbsent();
    if (save && isFinished(save.session)) this.settle(save);
    else if (save && isDecided(save.session)) this.stopRating(save);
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
      const earned = session.setup.seats.map((seat) => {
        const player = household.players.find(({ id }) => id === seat.player);
        return player ? creditOccasion(player, session) : [];
      });
      giveBack(household, game);
      for (const { player, seat, after } of game.rated.length > 0
        ? ratingsAfter(household.players, session)
        : []) {
        earned[seat].push({ kind: 'rating', name: player.name, before: player.rating, after });
        player.rating = after;
      }
      this.latest = { gameId: session.id, earned };
    });
  }

  /** Credits the games that reached History just before a kill, docks the rest, and forgets any that is no longer stored. */
  catchUp(): void {
    if (this.store.household.underway.length === 0) return;
    for (const { id } of this.store.household.underway) {
      const save = this.read('history', id);
      if (save) this.settle(save);
    }
    const ids = ifPossible(() => this.library.ids());
    if (ids && this.store.household.underway.some(({ id }) => !ids.includes(id)))
      this.store.change((household) => {
        household.underway = household.underway.filter(({ id }) => ids.includes(id));
      });
    this.dockAbsent();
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

  private takeUp(save: Save): void {
    const { origin, session, branch } = save;
    const seated = this.seatedAt(session);
    if (seated.length > 0 && !seated.includes(this.store.household.last) && !isFinished(session))
      this.store.change((household) => (household.last = seated[0]));
    const game = this.store.household.underway.find((one) => one.origin === origin);
    if (!game) return;
    if (isLesson(session.setup)) {
      if (!branch) this.changeEntry(origin, (entry) => (entry.id = session.id));
    } else if (game.rated.length === 0) {
      // A copy shows the dice to come, so neither it nor the try itself earns stars, or a day's score.
      if (game.id !== session.id) this.settle(this.read('history', game.id) ?? { ...save, branch: false });
    } else if (game.id === session.id) {
      if (this.ports.isCoached()) this.ports.dismissCoach();
      this.changeEntry(origin, (entry, household) => giveBack(household, entry));
    } else {
      // A second line shows the dice to come, or undoes those that fell.
      const original = this.read('autosaves', game.id) ?? this.read('history', game.id);
      this.settle(original ?? { ...save, branch: false });
      this.ports.warn(
        t('This is a copy of a rated game, which has been counted as it stood. Neither is rated now.'),
      );
    }
  }

  /** A rated game that is not on the table counts as it stands, until it is taken up again. */
  private dockAbsent(): void {
    for (const { id, origin, rated, docked } of this.store.household.underway) {
      const save = rated.length > 0 && !docked && id !== this.followed && this.read('autosaves', id);
      if (!save) continue;
      this.changeEntry(origin, (game, { players }) => {
        game.docked = {};
        for (const { player, after } of ratingsAfter(players, save.session)) {
          game.docked[player.id] = Math.max(0, player.rating.mu - after.mu);
          player.rating.mu -= game.docked[player.id];
        }
      });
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

  private read(shelf: Shelf, id: string): Save | undefined {
    return ifPossible(() => this.library.read({ shelf, id }));
  }
}
