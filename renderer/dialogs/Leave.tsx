import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { showScreen, tell, type ScreenName } from '../state/app';

export function Leave({ onClose, next }: { onClose: () => void; next: ScreenName }): ReactNode {
  const leave = (): void => {
    tell('game:leave');
    showScreen(next);
  };
  const buttons = (
    <>
      <Button onClick={onClose}>Keep playing</Button>
      <Button look="primary" onClick={leave}>
        Leave game
      </Button>
    </>
  );
  return (
    <Dialog title="Leave this game?" onClose={onClose} buttons={buttons}>
      <p>It is saved, and you can continue it from the title screen.</p>
    </Dialog>
  );
}
