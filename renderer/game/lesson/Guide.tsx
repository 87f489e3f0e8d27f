import { Pointer } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { TEACHER } from '../../../app/shared/lesson';
import { useGame } from '../common/game-context';
import { useOpenDraft, usePanels } from '../common/panels';
import { Speech } from '../common/people';
import './lesson.css';
import { cueFor } from './script';
import type { Cue, Target } from './tasks';

/** Alf's first words are no change, so a screen reader is given them as the table's description. */
export const GUIDE_ID = 'guide';

/** A deed is pressed in the open panel's hand, or else where it invites a house, or else on its square. */
function find(target: Target): HTMLElement | undefined {
  const selectors =
    typeof target === 'number'
      ? ['.hand-card', '.invitation', '.square'].map((kind) => `${kind}[data-square="${target}"]`)
      : [`.centre [name="${target}"]`];
  return selectors.flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? []).at(0);
}

function useCue(): Cue | null {
  const { view, log } = useGame();
  return cueFor(
    view,
    log,
    usePanels(({ panel }) => panel),
    useOpenDraft(),
  );
}

/** Alf, a line or two at a time. The region stays, so that a screen reader hears each change. */
export function Guide(): ReactNode {
  const cue = useCue();
  return (
    <div className="guide" id={GUIDE_ID} role="status" aria-label={t('Lesson')}>
      {cue && (
        <Speech seat={TEACHER}>
          <p>{cue.line}</p>
          {cue.note && <p className="soft">{cue.note}</p>}
        </Speech>
      )}
    </div>
  );
}

/** Alf's finger. It must come after all that it can point at, since it is anchored there. */
export function Finger(): ReactNode {
  const cue = useCue();
  useLayoutEffect(() => {
    const element = cue?.target === undefined ? undefined : find(cue.target);
    element?.setAttribute('data-pointed', '');
    // Or Space would end the turn, just as he says to build.
    if (document.activeElement?.matches('[data-default]')) element?.focus();
    return () => element?.removeAttribute('data-pointed');
  });
  return cue && <Pointer key={cue.line} className="finger" aria-hidden />;
}
