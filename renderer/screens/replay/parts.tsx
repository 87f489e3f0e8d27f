// What the replay shares with the review and the puzzles.

import { ArrowLeft } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import type { ReplayFrame, ReplayOutline } from '../../../app/shared/contract/saves';
import { phrase, t } from '../../../app/shared/language';
import { describeEntry } from '../../../app/shared/log-lines';
import type { Token } from '../../../app/shared/setup';
import { partyName } from '../../../app/shared/words/phrases';
import '../../game/table/sidebar.css';
import '../../game/table/table.css';
import { goBack } from '../../state/archive';
import { useReply } from '../../state/use-reply';
import { Button } from '../../ui/controls/Button';
import { describeOutcome } from '../saves/words';
import './replay.css';

export const ONLY_PART = phrase('This is only part of the game: {cause}.');
export const BRANCH_TIP = phrase('Starts a new game at this moment, with the same dice to come.');

/** Every frame is given the same board and tokens, which spares drawing them again. */
export function useFrame(outline: ReplayOutline, index: number): { frame?: ReplayFrame; tokens: Token[] } {
  const { reply } = useReply('replay:frame', index);
  const tokens = useMemo(() => outline.setup.seats.map(({ token }) => token), [outline]);
  const board = boardInLanguage(outline.board);
  return { frame: reply && { ...reply, table: { ...reply.table, board } }, tokens };
}

export function headingOf({ table }: ReplayFrame, { setup }: ReplayOutline): string {
  if (table.decision.kind === 'over') return describeOutcome({ table, setup });
  return t('Round {round}: {name}’s turn', { round: table.round, name: partyName(table, table.turn) });
}

/** What the frame's own move brought. */
export function storyOf({ table, entries, fresh }: ReplayFrame): string {
  return entries
    .slice(entries.length - fresh)
    .flatMap((entry) => describeEntry(table, entry) ?? [])
    .join(' ');
}

/** Where a frame stands in its game. */
export function FrameHeading({ frame, outline }: { frame: ReplayFrame; outline: ReplayOutline }): ReactNode {
  return (
    <header>
      <h2>{headingOf(frame, outline)}</h2>
      <p className="soft">
        {t('Move {move, number} of {moves, number}', { move: frame.index, moves: outline.actions })}
      </p>
    </header>
  );
}

/** The top of the sidebar. */
export function Awning({
  title,
  onBack = goBack,
  children,
}: {
  title: string;
  onBack?: () => void;
  children?: ReactNode;
}): ReactNode {
  return (
    <header className="row">
      <Button icon={ArrowLeft} command="previousScreen" onClick={onBack}>
        {t('Back', {}, 'to the last screen')}
      </Button>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
