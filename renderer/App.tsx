import { lazy, Suspense, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { DropZone } from './screens/drop/DropZone';
import { SaveTrouble } from './screens/saves/SaveNotices';
import { Fault } from './screens/Fault';
import { Title } from './screens/title/Title';
import { Warnings } from './screens/Warnings';
import { useApp, type ScreenName } from './state/app';
import { onShortcut } from './ui/shortcuts';

const TITLE_PAINTED_MS = 250;

type Later = typeof import('./screens/later');

let fetched: Later | undefined;

async function fetchLater(): Promise<Later> {
  return (fetched = await import('./screens/later'));
}

/** A lazy part leaves the window blank for a moment when first shown, even if its code is here. */
function later<Props extends object>(pick: (parts: Later) => ComponentType<Props>): ComponentType<Props> {
  const Lazy = lazy(async () => ({ default: pick(await fetchLater()) }));
  return function Part(props) {
    const [Chosen] = useState<ComponentType<Props>>(() => (fetched ? pick(fetched) : Lazy));
    return <Chosen {...props} />;
  };
}

const SCREENS: Record<ScreenName, ComponentType> = {
  title: Title,
  setup: later(({ Setup }) => Setup),
  game: later(({ Game }) => Game),
  saves: later(({ Saves }) => Saves),
  history: later(({ History }) => History),
  replay: later(({ Replay }) => Replay),
  review: later(({ Review }) => Review),
  statistics: later(({ Statistics }) => Statistics),
  boards: later(({ Library }) => Library),
  editor: later(({ Editor }) => Editor),
};
const Dialogs = later((parts) => parts.Dialogs);

export function App(): ReactNode {
  const Screen = SCREENS[useApp(({ screen }) => screen)];
  const dialog = useApp((app) => app.dialog);
  // Everything is worded afresh in a new language, and keeps its state.
  useApp((app) => app.locale);
  useEffect(() => {
    // Fetched as soon as the title has been painted, so that its buttons answer at once.
    setTimeout(() => void fetchLater(), TITLE_PAINTED_MS);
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
