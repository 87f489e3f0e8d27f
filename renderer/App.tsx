import { lazy, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { DropZone } from './files/DropZone';
import { SaveTrouble } from './saves/SaveNotices';
import { Fault } from './screens/Fault';
import { Title } from './screens/Title';
import { Warnings } from './screens/Warnings';
import { useApp, type ScreenName } from './state/app';
import { onShortcut } from './state/shortcuts';

// Only the title screen is loaded at launch.
const SCREENS: Record<ScreenName, ComponentType> = {
  title: Title,
  setup: lazy(() => import('./setup/SetupScreen')),
  game: lazy(() => import('./screens/Game')),
  saves: lazy(() => import('./saves/SavesScreen')),
  history: lazy(() => import('./history/HistoryScreen')),
  replay: lazy(() => import('./replay/ReplayScreen')),
  statistics: lazy(() => import('./statistics/StatisticsScreen')),
  boards: lazy(() => import('./editor/LibraryScreen')),
  editor: lazy(() => import('./editor/EditorScreen')),
};
const Dialogs = lazy(() => import('./dialogs/Dialogs'));

export function App(): ReactNode {
  const Screen = SCREENS[useApp(({ screen }) => screen)];
  const dialog = useApp((app) => app.dialog);
  useEffect(() => {
    addEventListener('keydown', onShortcut);
    return () => removeEventListener('keydown', onShortcut);
  }, []);
  return (
    <Fault>
      <SaveTrouble />
      <Suspense>
        <Screen />
      </Suspense>
      <Suspense>{dialog && <Dialogs name={dialog} />}</Suspense>
      <Warnings />
      <DropZone />
    </Fault>
  );
}
