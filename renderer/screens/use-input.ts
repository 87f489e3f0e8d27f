import { useEffect } from 'react';
import { t } from '../../app/shared/language';
import { isChallenge } from '../../app/shared/setup';
import { useCommands } from '../input/commands';
import { listenToControllers } from '../input/controller';
import { listenToKeys } from '../input/keyboard';
import { listenToPointer } from '../input/pointer';
import { changeSettings, showDialog, showScreen, tell, useApp, warn } from '../state/app';
import { isInProgress, togglePause, useGameStore } from '../state/game';

const DIALOGS = ['save', 'players', 'finish', 'leave', 'settings', 'howToPlay', 'keys', 'about'] as const;

/** Listens to every device, and offers the commands that belong to no one screen. */
export function useInput(): void {
  const inProgress = useGameStore(isInProgress);
  const isCovered = useApp(({ dialog }) => dialog !== null);
  const isInChallenge = useGameStore(({ game }) => game !== null && isChallenge(game.view.setup));
  const refuse = (): void => warn(t('A challenge keeps its players, and ends only when it is won or lost.'));
  useCommands({
    ...Object.fromEntries(DIALOGS.map((name) => [name, () => showDialog(name)])),
    ...(isInChallenge && { players: refuse, finish: refuse }),
    newGame: () => (inProgress ? showDialog('leaveForNew') : showScreen('setup')),
    open: () => tell('saves:choose'),
    pause: inProgress && !isCovered && togglePause,
    mute: () => changeSettings({ muted: !useApp.getState().settings.muted }),
  });
  useEffect(() => {
    const listening = new AbortController();
    listenToKeys(listening.signal);
    listenToPointer(listening.signal);
    listenToControllers(listening.signal);
    return () => listening.abort();
  }, []);
}
