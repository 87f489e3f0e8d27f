import type { ReactNode } from 'react';
import { showDialog, showScreen, tell, type ScreenName } from '../../state/app';
import { useSaveNotices } from '../../state/notices';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';

export function Leave({ onClose, next }: { onClose: () => void; next: ScreenName }): ReactNode {
  const trouble = useSaveNotices((notices) => notices.trouble);
  const leave = (): void => {
    tell('game:leave');
    showScreen(next);
  };
  const buttons = (
    <>
      <Button onClick={onClose}>Keep playing</Button>
      <Button onClick={() => showDialog('finish')}>Finish now</Button>
      <Button look="primary" onClick={leave}>
        Leave game
      </Button>
    </>
  );
  return (
    <Dialog title="Leave this game?" onClose={onClose} buttons={buttons}>
      {trouble ? (
        <p className="problem">
          It cannot be saved at present, so the latest moves may be lost. Export it first to keep them.
        </p>
      ) : (
        <p>It is saved, and you can continue it from the title screen.</p>
      )}
    </Dialog>
  );
}
