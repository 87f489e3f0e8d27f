// Cutting a game short, or its rating.

import { refusalOf } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isChallenge } from '../../../app/shared/setup';
import { peopleIn } from '../../game/common/game-context';
import { openPanel } from '../../game/common/panels';
import { showDialog, showScreen, tell, type ScreenName } from '../../state/app';
import { send, useGameStore } from '../../state/game';
import { useSaveNotices } from '../../state/notices';
import { useIsRated, useUnrating } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';

const unratingWords = (): string =>
  t(
    'After this, the game is not rated. It can no longer raise your rating, and if you are behind it counts as it stands.',
  );

export function Unrate({ onClose }: { onClose: () => void }): ReactNode {
  const { name, go } = useUnrating();
  const goOn = (): void => {
    onClose();
    go();
  };
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Keep it rated')}</Button>
      <Button look="primary" onClick={goOn}>
        {name}
      </Button>
    </>
  );
  return (
    <Dialog title={t('This game is rated')} onClose={onClose} buttons={buttons}>
      <p>{unratingWords()}</p>
    </Dialog>
  );
}

export function Finish({ onClose }: { onClose: () => void }): ReactNode {
  const view = useGameStore(({ game }) => game?.view);
  const isRated = useIsRated(view?.id);
  const finish = (): void => {
    send({ type: 'FINISH' });
    send({ type: 'RESUME' });
    onClose();
  };
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Keep playing')}</Button>
      <Button
        look="primary"
        whyNot={view?.table.timeUp ? t('This round is already the last.') : null}
        onClick={finish}
      >
        {t('Finish now')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Finish this game?')} onClose={onClose} buttons={buttons}>
      <p>{t('This round is played out, so that everyone has had as many turns. Then the richest wins.')}</p>
      {isRated && !view?.stuck && (
        <p>
          <b>{unratingWords()}</b>
        </p>
      )}
    </Dialog>
  );
}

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
            t('If you are behind, your rating counts this game as it stands until you come back to it.')}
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
