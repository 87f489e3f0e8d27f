import { Lightbulb } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { changeSettings, useApp } from '../../state/app';
import { Button } from '../../ui/controls/Button';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';
import { hintsFor } from './hints';
import { keepTurn } from './IdleTurn';

function markSeen(lesson: string): void {
  const { hintsSeen } = useApp.getState().settings;
  if (!hintsSeen.includes(lesson)) changeSettings({ hintsSeen: [...hintsSeen, lesson] });
}

/** A line for a newcomer, which is shown once. Answering the decision dismisses it. */
export function Hint(): ReactNode {
  const { view } = useGame();
  const { hints, hintsSeen, coach } = useApp(({ settings }) => settings);
  const covered = usePanels(({ panel }) => panel !== null) || view.paused;
  const [lesson, text] =
    (hints && !coach && hintsFor(view).find(([name]) => !hintsSeen.includes(name))) || [];
  useEffect(() => (lesson ? () => markSeen(lesson) : undefined), [lesson]);
  // A hint needs longer to read than an idle turn lasts.
  const isHurried = Boolean(lesson) && view.turnEndsInMs !== null;
  useEffect(() => (isHurried ? keepTurn() : undefined), [isHurried]);
  if (!lesson || covered) return null;
  return (
    <div className="note abreast framed" role="note" aria-label={t('Hint')}>
      <Lightbulb aria-hidden />
      <p role="status">{text}</p>
      <Button look="quiet" size="small" onClick={() => changeSettings({ hints: false })}>
        {t('No more hints')}
      </Button>
    </div>
  );
}
