import type { ReactNode } from 'react';
import { useGameStore } from '../state/game';
import { GameContext } from '../game/common/game-context';
import { TableScreen } from '../game/TableScreen';
import { useSounds } from '../game/table/use-sounds';
import { Results } from './results/Results';

export default function Game(): ReactNode {
  const game = useGameStore((store) => store.game);
  useSounds();
  if (!game) return null;
  return (
    <GameContext key={game.view.id} value={game}>
      {game.view.stage === 'GAME_OVER' ? <Results /> : <TableScreen />}
    </GameContext>
  );
}
