import { refusalOf } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isChallenge } from '../../../app/shared/setup';
import { peopleIn } from '../../game/common/game-context';
import { openPanel } from '../../game/common/panels';
import { showDialog, showScreen, tell, type ScreenName } from '../../state/app';
import { send, useGameStore } from '../../state/game';
import { useSaveNotices } from '../../state/notices';
import { useIsRated } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import './leave.css';

/** The three ways out of a game, each with what it does. The two that cannot be undone ask again. */
export function Leave({ onClose, next }: { onClose: () => void; next: ScreenName }): ReactNode {
  const trouble = useSaveNotices((notices) => notices.trouble);
  const view = useGameStore(({ game }) => game?.view);
  const isInChallenge = view && isChallenge(view.setup);
  const isRated = useIsRated(view?.id);
  const mayRetire = view && view.asking !== null && !refusalOf(view.table, { type: 'retire' });
  const whyNotRetire = mayRetire
    ? null
    : t('You can retire when you are asked to roll, or to end your turn.');
  const leave = (): void => {
    tell('game:leave');
    showScreen(next);
  };
  const retire = (): void => {
    send({ type: 'RESUME' });
    onClose();
    openPanel({ kind: 'retire' });
  };
  return (
    <Dialog
      title={t('Leave this game?')}
      onClose={onClose}
      buttons={<Button onClick={onClose}>{t('Keep playing')}</Button>}
    >
      <div className="ways-out">
        <Button look="primary" aria-describedby="way-leave" onClick={leave}>
          {t('Leave game')}
        </Button>
        <p id="way-leave" className={trouble ? 'problem' : undefined}>
          {trouble
            ? t(
                'It cannot be saved at present, so the latest moves may be lost. Export it first to keep them.',
              )
            : t('It is saved, and you can continue it from the title screen.')}{' '}
          {isRated &&
            t(
              'If you are behind, your rating counts this game as it stands until you come back to it.',
            )}
        </p>
        {!isInChallenge && (
          <>
            <Button aria-describedby="way-finish" onClick={() => showDialog('finish')}>
              {t('Finish now')}
            </Button>
            <p id="way-finish">{t('Ends the game after this round, and the richest wins.')}</p>
          </>
        )}
        {view && peopleIn(view).length > 0 && (
          <>
            <Button whyNot={whyNotRetire} aria-describedby="way-retire" onClick={retire}>
              {t('Retire')}
            </Button>
            <p id="way-retire">
              {isInChallenge ? t('Gives up this try.') : t('Gives up your place, and the others play on.')}{' '}
              {whyNotRetire}
            </p>
          </>
        )}
      </div>
    </Dialog>
  );
}
