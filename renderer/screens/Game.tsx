import type { ReactNode } from 'react';
import { useGameStore } from '../state/game';
import { GameContext } from '../table/game-context';
import { TableScreen } from '../table/TableScreen';
import { useSounds } from '../table/use-sounds';
import { Results } from './Results';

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
