import { useEffect, useState, type ReactNode } from 'react';
import type { Findings } from '../../../app/shared/contract/review';
import { t } from '../../../app/shared/language';
import { percent } from '../../../app/shared/words/phrases';
import { tell, warn } from '../../state/app';
import { goBack, useArchive } from '../../state/archive';
import { onPush, request } from '../../state/ipc';
import { useReply } from '../../state/use-reply';
import { Billboard } from '../../ui/art/Poster';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { ReviewTable } from './ReviewTable';

export default function ReviewScreen(): ReactNode {
  const game = useArchive((archive) => archive.game);
  const review = useReply('review:read', game);
  const replay = useReply('replay:open', game);
  const [findings, setFindings] = useState<Findings>();
  const [share, setShare] = useState(0);
  useEffect(() => onPush('review:progress', setShare), []);
  useEffect(
    () => onPush('review:tried', (trials) => setFindings((found) => found && { ...found, trials })),
    [],
  );
  // Reading a graph again, as in another language, stops all else.
  useEffect(() => {
    const judge = async (): Promise<void> => {
      const found = await request('review:judge', game);
      if (!found) return;
      setFindings(found);
      await request('review:confirm');
    };
    if (review.reply) judge().catch(({ message }: Error) => warn(message));
  }, [game, review.reply]);
  useEffect(
    () => () => {
      tell('review:cancel');
      tell('replay:close');
    },
    [],
  );
  const progress = <progress className="progress" aria-label={t('Moves reviewed')} value={share} />;
  if (review.reply && replay.reply)
    return (
      <ReviewTable review={review.reply} outline={replay.reply} findings={findings} progress={progress} />
    );
  const failure = review.failure ?? replay.failure;
  return (
    <Page title={t('Review')} onBack={goBack}>
      {failure ? (
        <p role="alert">{failure}</p>
      ) : (
        <Billboard title={t('Weighing every move')}>
          {progress}
          <p className="soft">{t('{share} of the game so far', { share: percent(share, 0) })}</p>
          <Button onClick={goBack}>{t('Cancel')}</Button>
        </Billboard>
      )}
    </Page>
  );
}
