import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { Poster } from '../art/Poster';
import { Button } from './Button';
import { focusOnMount } from './focus';
import './page.css';

interface PageProps {
  title: string;
  onBack?: () => void;
  /** Stays in view at the foot, however far the page scrolls. */
  buttons?: ReactNode;
  /** Sets it before the poster. All its text must then be on sheets or signs. */
  scenic?: boolean;
  children: ReactNode;
}

/** The frame of every screen but the title and the table. */
export function Page({ title, onBack, buttons, scenic, children }: PageProps): ReactNode {
  return (
    <main className={scenic ? 'page scenic' : 'page'}>
      {scenic && <Poster />}
      <header className="row">
        {onBack && (
          <Button icon={ArrowLeft} command="previousScreen" onClick={onBack}>
            {t('Back', {}, 'to the last screen')}
          </Button>
        )}
        <h1 tabIndex={-1} ref={focusOnMount}>
          {title}
        </h1>
      </header>
      <div className="page-body">{children}</div>
      {buttons && <footer className="row">{buttons}</footer>}
    </main>
  );
}
