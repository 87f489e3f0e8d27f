import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { BoardPicture } from '../board/BoardPicture';
import type { Walk } from '../board/Tokens';
import { CoachNote } from '../coach/CoachNote';
import { CurrentPanel } from '../decisions/CurrentPanel';
import type { ShownGame } from '../state/game';
import { BoardOverlay } from './BoardOverlay';
import { moveOn } from './commands';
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
  const hurryOnClick = ({ target, detail }: MouseEvent): void => {
    const onControl = (target as Element).closest('.button, .player, .select, .log, .panel.wide');
    if (beat && !onControl && detail === 1) moveOn(game.view);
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
    <main className="table-screen" onClick={hurryOnClick}>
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
