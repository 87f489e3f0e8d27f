import { BookOpen, FolderOpen, Info, LayoutGrid, Settings, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { phrase, t } from '../../../app/shared/language';
import { showDialog, showScreen, tell } from '../../state/app';
import { useReply } from '../../state/use-reply';
import { Poster } from '../../ui/art/Poster';
import { Button } from '../../ui/controls/Button';
import { focusOnMount } from '../../ui/controls/focus';
import { momentOf } from '../saves/words';
import './title.css';
import { LessonOffer, Ways } from './Ways';

/** The same in every language. */
const NAME = 'Property Tycoon';

const ELSEWHERE = [
  [FolderOpen, phrase('Saved games'), () => showScreen('saves')],
  [Trophy, phrase('History'), () => showScreen('history')],
  [LayoutGrid, phrase('Boards'), () => showScreen('boards')],
  [BookOpen, phrase('How to play'), () => showDialog('howToPlay')],
  [Settings, phrase('Settings'), () => showDialog('settings')],
  [Info, phrase('About'), () => showDialog('about')],
] as const;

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
            {ELSEWHERE.map(([icon, name, go], index) => (
              <Button key={index} look="quiet" icon={icon} onClick={go}>
                {name()}
              </Button>
            ))}
          </div>
        </nav>
        <LessonOffer />
        <Ways />
      </div>
    </main>
  );
}
