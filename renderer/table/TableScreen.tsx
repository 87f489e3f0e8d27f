import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { BoardPicture } from '../board/BoardPicture';
import type { Walk } from '../board/Tokens';
import { CoachNote } from '../coach/CoachNote';
import { CurrentPanel } from '../decisions/CurrentPanel';
import { send, type ShownGame } from '../state/game';
import { BoardOverlay } from './BoardOverlay';
import { Dock } from './Dock';
import { FlyingMoney } from './FlyingMoney';
import { useGame } from './game-context';
import { Hint } from './Hint';
import { Log } from './Log';
import { Plates } from './Plates';
import { Players } from './Players';
import './sidebar.css';
import './table.css';
import { Toolbar } from './Toolbar';
import { useTableKeys } from './use-table-keys';

function walkOf({ view: { beat }, log }: ShownGame): Walk | undefined {
  return beat?.event.type === 'moved' ? { ...beat.event, id: log.length, ms: beat.ms } : undefined;
}

export function TableScreen(): ReactNode {
  const game = useGame();
  const { table, setup, beat } = game.view;
  const tokens = useMemo(() => setup.seats.map(({ token }) => token), [setup]);
  useTableKeys();
  const skipOnClick = ({ target, detail }: MouseEvent): void => {
    const onControl = (target as Element).closest('.button, .player, .select, .log');
    if (beat && !beat.held && !onControl && detail === 1) send({ type: 'SKIP' });
  };
  const centre = (
    <div className="centre">
      <Plates />
      <div className="stage">
        <Hint />
        <CoachNote />
        <CurrentPanel />
      </div>
      <Dock />
    </div>
  );
  return (
    <main className="table-screen" onClick={skipOnClick}>
      <h1 className="unseen">Property Tycoon</h1>
      <BoardPicture
        board={table.board}
        position={{ table, tokens }}
        walk={walkOf(game)}
        centre={centre}
        overlay={(geometry) => <BoardOverlay geometry={geometry} />}
      />
      <div className="sidebar">
        <Toolbar />
        <Players />
        <Log />
      </div>
      <FlyingMoney />
    </main>
  );
}
