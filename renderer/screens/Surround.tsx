// What stands around every screen.

import { Check, TriangleAlert, X } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import type { Trouble } from '../../app/shared/contract/saves';
import { t } from '../../app/shared/language';
import { usePadLabels, type PadButton } from '../input/device';
import { dismissWarning, useApp } from '../state/app';
import { exportGame, reportExport } from '../state/export';
import { isInProgress, useGameStore } from '../state/game';
import { request } from '../state/ipc';
import { reportFault, useSaveNotices } from '../state/notices';
import { Button } from '../ui/controls/Button';
import { rich } from '../ui/rich';
import { DropZone } from './DropZone';
import './screens.css';

/** Stands in for a screen that failed to draw. The game itself lives in the main process, and is unharmed. */
class Fault extends Component<{ children: ReactNode }, { error: Error | null }> {
  override state = { error: null as Error | null };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override componentDidCatch(error: Error): void {
    reportFault(error);
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <main className="fault sheet stack">
        <h1>{t('Something went wrong')}</h1>
        <p>{t('This screen could not be drawn. Your game is safe.')}</p>
        <p className="soft">{this.state.error.message}</p>
        <Button look="primary" onClick={() => location.reload()}>
          {t('Try again')}
        </Button>
      </main>
    );
  }
}

const WORDS: Record<Trouble['kind'], (values: { trouble: string }) => ReactNode> = {
  game: (values) =>
    rich(
      '<b>Your game is not being saved: {trouble}.</b> You can play on, but export it before you quit.',
      values,
    ),
  board: (values) =>
    rich(
      '<b>Your changes to the board are not being kept: {trouble}.</b> You can carry on, but export it before you quit.',
      values,
    ),
  players: (values) =>
    rich(
      '<b>Your players’ progress is not being saved: {trouble}.</b> You can play on, but export it before you quit.',
      values,
    ),
};

/** A strip above every screen while autosaving fails. It cannot be dismissed, so it covers nothing. */
function SaveTrouble(): ReactNode {
  const trouble = useSaveNotices((notices) => notices.trouble);
  const isPlaying = useGameStore(({ game }) => game !== null);
  if (!trouble) return null;
  const exportIt = {
    game: isPlaying && (() => exportGame('current')),
    players: () => reportExport(request('players:export', null)),
    board: null,
  }[trouble.kind];
  return (
    <div className="save-trouble abreast" role="alert">
      <TriangleAlert aria-hidden />
      <p>{WORDS[trouble.kind]({ trouble: trouble.cause })}</p>
      {exportIt && (
        <Button size="small" onClick={() => void exportIt()}>
          {t('Export…')}
        </Button>
      )}
    </div>
  );
}

/** The controller's buttons that no button on screen shows, along the foot of the window. */
function ControllerLegend(): ReactNode {
  const labelOf = usePadLabels();
  const isOnTable = useApp(({ screen, dialog }) => screen === 'game' && dialog === null);
  const inProgress = useGameStore(isInProgress);
  if (!labelOf) return null;
  const meanings: Partial<Record<PadButton, string>> = {
    south: t('Choose', {}, 'a controller’s button'),
    east: t('Back', {}, 'to the last screen'),
    ...(isOnTable && inProgress && { leftBumper: t('Board'), menu: t('Pause') }),
    leftStick: t('All buttons'),
  };
  return (
    <aside className="controller-legend abreast" aria-label={t('Controller')}>
      {Object.entries(meanings).map(([button, meaning]) => (
        <span key={button}>
          <kbd>{labelOf(button as PadButton)}</kbd> {meaning}
        </span>
      ))}
    </aside>
  );
}

/** Each warning stays in view, on every screen, until it is dismissed. */
function Warnings(): ReactNode {
  const warnings = useApp((app) => app.warnings);
  const done = useSaveNotices((notices) => notices.done);
  return (
    <div className="warnings stack">
      {warnings.map((message) => (
        <div key={message} className="warning abreast framed" role="alert">
          <TriangleAlert aria-hidden />
          <p>{message}</p>
          <Button look="quiet" icon={X} aria-label={t('Dismiss')} onClick={() => dismissWarning(message)} />
        </div>
      ))}
      <div role="status">
        {done && (
          <p className="warning done abreast framed">
            <Check aria-hidden /> {done}
          </p>
        )}
      </div>
    </div>
  );
}

export function Surround({ children }: { children: ReactNode }): ReactNode {
  return (
    <Fault>
      <SaveTrouble />
      {children}
      <ControllerLegend />
      <Warnings />
      <DropZone />
    </Fault>
  );
}
