import { BookOpen, FolderOpen, Info, LayoutGrid, Settings, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { showDialog, showScreen, tell } from '../../state/app';
import { useReply } from '../../state/use-reply';
import { Poster } from '../../ui/art/Poster';
import { Button } from '../../ui/controls/Button';
import { focusOnMount } from '../../ui/controls/focus';
import { momentOf } from '../saves/words';
import { LessonOffer } from './LessonOffer';
import './title.css';
import { Ways } from './Ways';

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
      <div className="title-menus">
        <nav className="title-menu sheet" aria-label={t('Main menu')}>
          <div className="row ways-in">
            {latest && (
              <Button
                look="primary"
                size="large"
                ref={focusOnMount}
                tip={momentOf(latest.table)}
                onClick={() => tell('saves:open', latest.ref)}
              >
                {t('Continue', {}, 'a saved game')}
              </Button>
            )}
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
            <Button look="quiet" icon={FolderOpen} onClick={() => showScreen('saves')}>
              {t('Saved games')}
            </Button>
            <Button look="quiet" icon={Trophy} onClick={() => showScreen('history')}>
              {t('History')}
            </Button>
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
        <LessonOffer />
        <Ways />
      </div>
    </main>
  );
}
