import { useEffect, type ComponentType, type ReactNode } from 'react';
import { showDialog, type DialogName } from '../../state/app';
import { currentView, isInProgress, send } from '../../state/game';
import { EDITOR } from '../editor/on-demand';
import { Today } from '../players/Today';
import { SaveDialog } from '../saves/SaveDialog';
import { About } from './About';
import './dialogs.css';
import { Finish } from './Finish';
import { HowToPlay } from './HowToPlay';
import { Keys } from './Keys';
import { Leave } from './Leave';
import { PlayersDialog } from './PlayersDialog';
import { SettingsDialog } from './SettingsDialog';
import { Unrate } from './Unrate';

const DIALOGS: Record<DialogName, ComponentType<{ onClose: () => void }>> = {
  settings: SettingsDialog,
  howToPlay: HowToPlay,
  keys: Keys,
  about: About,
  players: PlayersDialog,
  unrate: Unrate,
  today: Today,
  finish: Finish,
  save: SaveDialog,
  openBoard: EDITOR.part(({ OpenBoardDialog }) => OpenBoardDialog),
  leave: (props) => <Leave {...props} next="title" />,
  leaveForNew: (props) => <Leave {...props} next="setup" />,
};

/** No clock runs while a dialog covers the table. */
function pauseMeanwhile(): (() => void) | undefined {
  if (!isInProgress() || currentView()?.paused) return undefined;
  send({ type: 'PAUSE', brief: true });
  return () => send({ type: 'RESUME' });
}

export default function Dialogs({ name }: { name: DialogName }): ReactNode {
  const Shown = DIALOGS[name];
  useEffect(() => pauseMeanwhile(), []);
  return <Shown onClose={() => showDialog(null)} />;
}
