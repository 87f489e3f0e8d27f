import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { showScreen, tell } from '../../state/app';
import { useReply } from '../../state/use-reply';
import { GameList } from './GameList';

export default function SavesScreen(): ReactNode {
  const unfinished = useReply('saves:list', 'autosaves');
  const named = useReply('saves:list', 'saves');
  const buttons = (
    <>
      <p className="soft">{t('You can also drop a save on this window.')}</p>
      <Button icon={FolderOpen} onClick={() => tell('saves:choose')}>
        {t('Open a file…')}
      </Button>
    </>
  );
  return (
    <Page scenic title={t('Saved games')} onBack={() => showScreen('title')} buttons={buttons}>
      {unfinished.reply && named.reply && (
        <>
          <GameList
            title={t('Unfinished games')}
            listing={unfinished.reply}
            whenEmpty={t('Any game that you leave before its end waits for you here.')}
            nextStep={
              <Button look="primary" onClick={() => showScreen('setup')}>
                {t('New game')}
              </Button>
            }
            onChange={unfinished.askAgain}
          />
          <GameList
            title={t('Named saves')}
            listing={named.reply}
            whenEmpty={t('Choose Save game while you play, to keep a moment under a name.')}
            onChange={named.askAgain}
          />
        </>
      )}
    </Page>
  );
}
