import { useEffect, useState, type ReactNode } from 'react';
import type { ReplayOutline } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { BoardPicture } from '../../board/BoardPicture';
import { tell } from '../../state/app';
import { goBack, useArchive } from '../../state/archive';
import { useReply } from '../../state/use-reply';
import { mindingTheRating } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { Lately, Standings } from './Sidebar';
import { Awning, BRANCH_TIP, ONLY_PART, FrameHeading, headingOf, storyOf, useFrame } from './parts';
import { Transport } from './Transport';

function Scrubber({ outline }: { outline: ReplayOutline }): ReactNode {
  const { setup, actions, shortfall } = outline;
  const [index, setIndex] = useState(() => Math.min(actions, useArchive.getState().frame));
  const { frame, tokens } = useFrame(outline, index);
  const game = useArchive((archive) => archive.game);
  if (!frame) return null;
  const { table } = frame;
  const centre = (
    <section className="transport sheet stack" aria-label={t('Replay controls')}>
      <FrameHeading frame={frame} outline={outline} />
      {shortfall && <p className="soft">{ONLY_PART({ cause: shortfall })}</p>}
      <Transport
        outline={outline}
        index={index}
        place={`${headingOf(frame, outline)}. ${storyOf(frame)}`}
        onSeek={setIndex}
      />
    </section>
  );
  return (
    <main className="table-screen replay-screen">
      <BoardPicture board={table.board} position={{ table, tokens }} centre={centre} />
      <div className="sidebar">
        <Awning title={t('Replay')} />
        <Standings table={table} setup={setup} />
        <Lately {...frame} />
        <Button
          look="primary"
          whyNot={table.decision.kind === 'over' ? t('The game is over. Go back to an earlier move.') : null}
          tip={BRANCH_TIP()}
          caution={{ once: true }}
          onClick={() =>
            mindingTheRating(
              t('Play on from here'),
              () => tell('replay:playOn', frame.index),
              game === 'current' ? undefined : game.id,
            )
          }
        >
          {t('Play on from here')}
        </Button>
      </div>
    </main>
  );
}

export default function ReplayScreen(): ReactNode {
  const game = useArchive((archive) => archive.game);
  const { reply, failure } = useReply('replay:open', game);
  useEffect(() => () => tell('replay:close'), []);
  if (!failure) return reply && <Scrubber outline={reply} />;
  return (
    <Page title={t('Replay')} onBack={goBack}>
      <p role="alert">{failure}</p>
    </Page>
  );
}
