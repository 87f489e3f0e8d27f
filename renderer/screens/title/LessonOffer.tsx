import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { tell } from '../../state/app';
import { useHasNewcomer, useLastPlayer } from '../../state/players';
import { Portrait } from '../../ui/art/Portrait';
import { Button } from '../../ui/controls/Button';

/** Made to a newcomer until it is answered, or they play without it. It stands in nobody's way. */
export function LessonOffer(): ReactNode {
  const player = useLastPlayer();
  const isNew = useHasNewcomer([{ player: player?.id }]);
  if (!isNew || player?.lesson !== 'offered') return null;
  return (
    <section className="lesson-offer sheet stack" aria-label={t('Lesson')}>
      <div className="abreast">
        <Portrait face="alf" mood="happy" />
        <p>{t('New here? I’m Alf. Play me for five minutes, and I’ll show you how it’s done.')}</p>
      </div>
      <div className="row">
        <Button look="primary" onClick={() => tell('lesson:start')}>
          {t('Show me')}
        </Button>
        <Button look="quiet" onClick={() => tell('lesson:decline')}>
          {t('No, thanks')}
        </Button>
      </div>
    </section>
  );
}
