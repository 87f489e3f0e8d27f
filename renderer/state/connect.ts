import { speak, type Catalogue } from '../../app/shared/language';
import { LAST_ROUND } from '../../app/shared/log';
import type { GameUpdate } from '../../app/shared/view';
import { showScreen, useApp, warn } from './app';
import { applyUpdate, useGameStore } from './game';
import { onPush, openChannel, request } from './ipc';
import { watchForTrouble } from './notices';
import { usePlayers } from './players';

function receive(update: GameUpdate | null): void {
  const { game } = useGameStore.getState();
  useGameStore.setState({ game: update && applyUpdate(game, update) });
  if (update && update.view.id !== game?.view.id) showScreen('game');
  // The game may end at once, and take its log off the screen.
  if (update?.entries.some((entry) => entry.type === 'acted' && entry.why === 'length') && game)
    warn(LAST_ROUND.length());
  if (!update && useApp.getState().screen === 'game') showScreen('title');
}

function changeLanguage(catalogue: Catalogue): void {
  speak(catalogue);
  document.documentElement.lang = catalogue.locale;
  useApp.setState({ locale: catalogue.locale });
}

/** Takes the state of things from the main process, and keeps up with it from then on. */
export async function connect(): Promise<void> {
  openChannel();
  onPush('app:warning', warn);
  watchForTrouble();
  const { settings, catalogue, version, game } = await request('app:hello');
  changeLanguage(catalogue);
  useApp.setState({ settings, version });
  receive(game);
  onPush('game:update', receive);
  onPush('settings:changed', (changed) => useApp.setState({ settings: changed }));
  onPush('language:changed', changeLanguage);
  onPush('players:changed', usePlayers.setState);
  void request('players:read').then(usePlayers.setState);
}
