import { lazy, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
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
      <Suspense>
        <Screen />
      </Suspense>
      <Suspense>{dialog && <Dialogs name={dialog} />}</Suspense>
      <Warnings />
    </Fault>
  );
}
