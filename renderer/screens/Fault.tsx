import { Component, type ReactNode } from 'react';
import { t } from '../../app/shared/language';
import { Button } from '../ui/controls/Button';
import { reportFault } from '../state/notices';

/** Stands in for a screen that failed to draw. The game itself lives in the main process, and is unharmed. */
export class Fault extends Component<{ children: ReactNode }, { error: Error | null }> {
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
