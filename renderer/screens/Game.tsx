import { useMemo, type ReactNode } from 'react';
import { tableInLanguage } from '../../app/shared/boards/in-language';
import { GameContext } from '../game/common/game-context';
import { useSounds } from '../game/table/use-sounds';
import { TableScreen } from '../game/TableScreen';
import { useGameStore } from '../state/game';
import { Results } from './results/Results';

export default function Game(): ReactNode {
  const sent = useGameStore((store) => store.game);
  const game = useMemo(
    () => sent && { ...sent, view: { ...sent.view, table: tableInLanguage(sent.view.table) } },
    [sent],
  );
  useSounds();
  if (!game) return null;
  return (
    <GameContext key={game.view.id} value={game}>
      {game.view.finished ? <Results /> : <TableScreen />}
    </GameContext>
  );
}
