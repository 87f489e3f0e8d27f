import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { percent } from '../../../app/shared/words/phrases';
import { tell } from '../../state/app';
import { goBack, useArchive } from '../../state/archive';
import { onPush } from '../../state/ipc';
import { useReply } from '../../state/use-reply';
import { Billboard } from '../../ui/art/Billboard';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { ReviewTable } from './ReviewTable';

function Progress(): ReactNode {
  const [share, setShare] = useState(0);
  useEffect(() => onPush('review:progress', setShare), []);
  return (
    <Billboard title={t('Weighing every move')}>
      <progress className="progress" aria-label={t('Moves reviewed')} value={share} />
      <p className="soft">{t('{share} of the game so far', { share: percent(share, 0) })}</p>
      <Button onClick={goBack}>{t('Cancel')}</Button>
    </Billboard>
  );
}

export default function ReviewScreen(): ReactNode {
  const game = useArchive((archive) => archive.game);
  const review = useReply('review:read', game);
  const replay = useReply('replay:open', game);
  useEffect(
    () => () => {
      tell('review:cancel');
      tell('replay:close');
    },
    [],
  );
  if (review.reply && replay.reply) return <ReviewTable review={review.reply} outline={replay.reply} />;
  const failure = review.failure ?? replay.failure;
  return (
    <Page title={t('Review')} onBack={goBack}>
      {failure ? <p role="alert">{failure}</p> : <Progress />}
    </Page>
  );
}
