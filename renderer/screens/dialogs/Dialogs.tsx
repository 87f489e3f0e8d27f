import { useEffect, type ComponentType, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { showDialog, useApp, type DialogName } from '../../state/app';
import { currentView, isInProgress, send } from '../../state/game';
import { art } from '../../ui/art/files';
import { Dialog } from '../../ui/controls/Dialog';
import { rich } from '../../ui/rich';
import { EDITOR } from '../editor/on-demand';
import { Today } from '../players/Today';
import './dialogs.css';
import { HowToPlay } from './HowToPlay';
import { Keys } from './Keys';
import { Finish, Leave, Unrate } from './Leave';
import { PlayersDialog } from './PlayersDialog';
import { SaveDialog } from './SaveDialog';
import { SettingsDialog } from './SettingsDialog';

function About({ onClose }: { onClose: () => void }): ReactNode {
  const version = useApp((app) => app.version);
  return (
    <Dialog title={t('About Property Tycoon')} onClose={onClose}>
      <div className="about stack">
        <img src={art('icon')} alt="" />
        <p>
          {rich('<b>Version {version}.</b> Free software under the MIT licence. It never uses the network.', {
            version,
          })}
        </p>
        <h3>{t('Credits')}</h3>
        <p>{t('The artwork, sounds and music were made for this game.')}</p>
        <p>
          {t(
            'The typefaces are Limelight, by Sorkin Type, and Cabin, by the Cabin Project Authors, both under the SIL Open Font Licence. The icons on buttons are from Lucide, under the ISC licence.',
          )}
        </p>
        <p>{t('Built with Electron, React, Konva and XState.')}</p>
      </div>
    </Dialog>
  );
}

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
