import type { Keeper } from '../files/keeper';
import { GameHost, type HostPorts } from '../flow/host';
import { SaveLibrary, type KeptGame } from '../saves/library';
import type { PlayersUpdate } from '../shared/contract/players';
import type { Intent } from '../shared/intent';
import type { Settings } from '../shared/settings';
import { Ledger } from './ledger';
import { firstHousehold, followLanguage } from './roster';
import { PlayerStore } from './store';

interface TablePorts extends Omit<HostPorts<KeptGame>, 'keepNew'> {
  keeper: Keeper;
  settings: { current: Settings; change(changes: Partial<Settings>): void };
  warn: (message: string) => void;
  onPlayers: (update: PlayersUpdate) => void;
}

export interface OpenTable {
  host: GameHost<KeptGame>;
  library: SaveLibrary;
  players: PlayerStore;
  ledger: Ledger;
  send: (gameId: string, intent: Intent) => void;
  onSettings: () => void;
}

/** Ties the game on the table to the stored games and to the players. */
export function openTable(folder: string, ports: TablePorts): OpenTable {
  const { keeper, settings, warn } = ports;
  const library = new SaveLibrary(folder, { warn, keeper });
  const players: PlayerStore = new PlayerStore(folder, {
    keeper,
    warn,
    onChange: () => ports.onPlayers({ household: players.household, credit: ledger.latest }),
    first: () => {
      const people = library.history(0).records.filter(({ seat }) => seat.playedBy === 'person');
      const seats = people.sort((one, other) => other.played - one.played).map(({ seat }) => seat);
      return firstHousehold(seats, settings.current.hintsSeen);
    },
  });
  const ledger = new Ledger(players, library, {
    warn,
    isCoached: () => settings.current.coach,
    dismissCoach: () => settings.change({ coach: false }),
  });
  let shown: KeptGame | null = null;
  const host: GameHost<KeptGame> = new GameHost({
    ...ports,
    keepNew: (session, isSeedChosen) => {
      const kept = library.begin(session);
      ledger.begin(kept.whole(), isSeedChosen);
      return kept;
    },
    onUpdate: (update) => {
      // A game that is left in a rush has moves that no update showed.
      if (shown && shown !== host.store) ledger.follow(shown.whole());
      shown = host.store;
      ledger.follow(shown?.whole());
      ports.onUpdate(update);
    },
  });
  const send: OpenTable['send'] = (gameId, intent) => {
    const { current, store } = host;
    if (!store || current?.session.id !== gameId) return;
    ledger.beforeIntent({ ...store.whole(), session: current.session }, intent, current);
    current.send(intent);
  };
  const onSettings = (): void => {
    const { current, store } = host;
    if (store && current && settings.current.coach)
      ledger.stopRating({ ...store.whole(), session: current.session });
    players.change(followLanguage);
  };
  ledger.catchUp();
  players.change(followLanguage);
  return { host, library, players, ledger, send, onSettings };
}
