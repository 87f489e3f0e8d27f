import type { ReactNode } from 'react';
import { GameContext } from '../game/common/game-context';
import { useSounds } from '../game/table/use-sounds';
import { TableScreen } from '../game/TableScreen';
import { useGameStore } from '../state/game';
import { Results } from './results/Results';

export default function Game(): ReactNode {
  const game = useGameStore((store) => store.game);
  useSounds();
  if (!game) return null;
  return (
    <GameContext key={game.view.id} value={game}>
      {game.view.finished ? <Results /> : <TableScreen />}
    </GameContext>
  );
}
