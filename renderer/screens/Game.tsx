import { useMemo, type ReactNode } from 'react';
import { boardInLanguage } from '../../app/shared/boards/in-language';
import { challengeOf } from '../../app/shared/season/season';
import { GameContext } from '../game/common/game-context';
import { useSounds } from '../game/table/use-sounds';
import { TableScreen } from '../game/TableScreen';
import { useApp } from '../state/app';
import { useGameStore } from '../state/game';
import { Results } from './results/Results';
import { Verdict } from './season/Verdict';

export default function Game(): ReactNode {
  const sent = useGameStore((store) => store.game);
  const locale = useApp((app) => app.locale);
  const board = sent && boardInLanguage(sent.view.table.board);
  const game = useMemo(
    () => sent && board && { ...sent, view: { ...sent.view, table: { ...sent.view.table, board } } },
    [sent, board],
  );
  useSounds();
  if (!game) return null;
  const challenge = challengeOf(game.view.setup);
  const results = challenge ? <Verdict challenge={challenge} /> : <Results />;
  // Much of the table is memoised with its words, so it is built anew for another language.
  return (
    <GameContext key={`${game.view.id} ${locale}`} value={game}>
      {game.view.finished ? results : <TableScreen />}
    </GameContext>
  );
}
