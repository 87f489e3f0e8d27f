import { Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { bringOverEarlierWork, EDITOR } from './screens/editor/on-demand';
import { Surround } from './screens/Surround';
import { Title } from './screens/title/Title';
import { useInput } from './screens/use-input';
import { useApp, type ScreenName } from './state/app';
import { bundleOf } from './ui/bundle';

const TITLE_PAINTED_MS = 250;
const LATER = bundleOf(() => import('./screens/later'));

const SCREENS: Record<ScreenName, ComponentType> = {
  title: Title,
  household: LATER.part(({ Players }) => Players),
  setup: LATER.part(({ Setup }) => Setup),
  game: LATER.part(({ Game }) => Game),
  season: LATER.part(({ Season }) => Season),
  saves: LATER.part(({ Saves }) => Saves),
  history: LATER.part(({ History }) => History),
  puzzles: LATER.part(({ Puzzles }) => Puzzles),
  replay: LATER.part(({ Replay }) => Replay),
  review: LATER.part(({ Review }) => Review),
  statistics: LATER.part(({ Statistics }) => Statistics),
  boards: EDITOR.part(({ Library }) => Library),
  editor: EDITOR.part(({ Editor }) => Editor),
};
const Dialogs = LATER.part((parts) => parts.Dialogs);

export function App(): ReactNode {
  const Screen = SCREENS[useApp(({ screen }) => screen)];
  const dialog = useApp((app) => app.dialog);
  // Everything is worded afresh in a new language, and keeps its state.
  useApp((app) => app.locale);
  useInput();
  useEffect(() => {
    // Fetched as soon as the title has been painted, so that its buttons answer at once.
    setTimeout(() => void LATER.fetch().then(bringOverEarlierWork), TITLE_PAINTED_MS);
  }, []);
  return (
    <Surround>
      <Suspense>
        <Screen />
      </Suspense>
      <Suspense>{dialog && <Dialogs name={dialog} />}</Suspense>
    </Surround>
  );
}
