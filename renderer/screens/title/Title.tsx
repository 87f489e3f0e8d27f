import { t } from '@property-tycoon/engine/internal';
import { BookOpen, Info, LayoutGrid, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { showDialog, showScreen } from '../../state/app';
import { useReply } from '../../state/use-reply';
import { Poster } from '../../ui/art/Poster';
import { Button } from '../../ui/controls/Button';
import { focusOnMount } from '../../ui/controls/focus';
import './title.css';
import { ArchiveButtons, ContinueButton } from './TitleButtons';

/** The same in every language. */
const NAME = 'Property Tycoon';

export function Title(): ReactNode {
  const { reply: latest } = useReply('saves:latest');
  return (
    <main className="title-screen">
      <Poster />
      <header>
        <h1>{NAME}</h1>
        <p>{t('Make your fortune by the sea')}</p>
      </header>
      <nav className="title-menu sheet" aria-label={t('Main menu')}>
        <div className="row ways-in">
          {latest && <ContinueButton game={latest} />}
          <Button
            look={latest ? undefined : 'primary'}
            size="large"
            ref={latest ? undefined : focusOnMount}
            onClick={() => showScreen('setup')}
          >
            {t('New game')}
          </Button>
        </div>
        <div className="elsewhere">
          <ArchiveButtons />
          <Button look="quiet" icon={LayoutGrid} onClick={() => showScreen('boards')}>
            {t('Boards')}
          </Button>
          <Button look="quiet" icon={BookOpen} onClick={() => showDialog('howToPlay')}>
            {t('How to play')}
          </Button>
          <Button look="quiet" icon={Settings} onClick={() => showDialog('settings')}>
            {t('Settings')}
          </Button>
          <Button look="quiet" icon={Info} onClick={() => showDialog('about')}>
            {t('About')}
          </Button>
        </div>
      </nav>
    </main>
  );
}
