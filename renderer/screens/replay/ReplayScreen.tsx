import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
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
import { Awning, BRANCH_TIP, ONLY_PART, Place, placeOf, storyOf } from './parts';
import { Transport } from './Transport';

function Scrubber({ outline }: { outline: ReplayOutline }): ReactNode {
  const { setup, actions, shortfall } = outline;
  const board = boardInLanguage(outline.board);
  const [index, setIndex] = useState(() => Math.min(actions, useArchive.getState().frame));
  const { reply: frame } = useReply('replay:frame', index);
  const game = useArchive((archive) => archive.game);
  const tokens = useMemo(() => setup.seats.map(({ token }) => token), [setup]);
  if (!frame) return null;
  // The same board throughout spares drawing every square again.
  const table = { ...frame.table, board };
  const centre = (
    <section className="transport sheet stack" aria-label={t('Replay controls')}>
      <Place frame={frame} moves={actions} />
      {shortfall && <p className="soft">{ONLY_PART({ cause: shortfall })}</p>}
      <Transport
        outline={outline}
        index={index}
        place={`${placeOf(frame)}. ${storyOf({ ...frame, table })}`}
        onSeek={setIndex}
      />
    </section>
  );
  return (
    <main className="table-screen replay-screen">
      <BoardPicture board={board} position={{ table, tokens }} centre={centre} />
      <div className="sidebar">
        <Awning title={t('Replay')} />
        <Standings table={table} setup={setup} />
        <Lately frame={{ ...frame, table }} />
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
  const { reply, failure } = useReply(
    'replay:open',
    useArchive(({ game }) => game),
  );
  useEffect(() => () => tell('replay:close'), []);
  if (!failure) return reply && <Scrubber outline={reply} />;
  return (
    <Page title={t('Replay')} onBack={goBack}>
      <p role="alert">{failure}</p>
    </Page>
  );
}
