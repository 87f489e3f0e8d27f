import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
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
      <p className="soft">You can also drop a save on this window.</p>
      <Button icon={FolderOpen} onClick={() => tell('saves:choose')}>
        Open a file…
      </Button>
    </>
  );
  return (
    <Page title="Saved games" onBack={() => showScreen('title')} buttons={buttons}>
      {unfinished.reply && named.reply && (
        <>
          <GameList
            title="Unfinished games"
            listing={unfinished.reply}
            whenEmpty="Any game that you leave before its end waits for you here."
            onChange={unfinished.askAgain}
          />
          <GameList
            title="Named saves"
            listing={named.reply}
            whenEmpty="Choose Save game while you play, to keep a moment under a name."
            onChange={named.askAgain}
          />
        </>
      )}
    </Page>
  );
}
