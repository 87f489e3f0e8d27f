import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { BoardPicture } from '../board/BoardPicture';
import type { Walk } from '../board/Tokens';
import type { ShownGame } from '../state/game';
import { CoachNote } from './coach/CoachNote';
import { moveOn } from './common/commands';
import { useGame } from './common/game-context';
import { spotlightSeat } from './common/spotlight';
import { CurrentPanel } from './decisions/CurrentPanel';
import { BoardOverlay } from './table/BoardOverlay';
import { Dock } from './table/Dock';
import { FlyingMoney } from './table/FlyingMoney';
import { Heading } from './table/Heading';
import { Hint } from './table/Hint';
import { Log } from './table/Log';
import { Plates } from './table/Plates';
import { Players } from './table/Players';
import './table/sidebar.css';
import { StageDice } from './table/StageDice';
import './table/table.css';
import { TableTalk } from './table/TableTalk';
import { Toolbar } from './table/Toolbar';
import { useTableKeys } from './table/use-table-keys';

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
      <Heading />
      <div className="stage">
        <StageDice />
        <Hint />
        <CoachNote />
        <CurrentPanel />
      </div>
      <Dock />
    </div>
  );
  return (
    <main className="table-screen" onClick={hurryOnClick}>
      <h1 className="unseen">{'Property Tycoon'}</h1>
      <BoardPicture
        board={table.board}
        position={{ table, tokens }}
        walk={walkOf(game)}
        active={spotlightSeat(game.view)}
        centre={centre}
        overlay={(geometry) => <BoardOverlay geometry={geometry} />}
      />
      <div className="sidebar">
        <Toolbar />
        <Players />
        <div className="talk-and-log">
          <TableTalk />
          <Log />
        </div>
      </div>
      <FlyingMoney />
    </main>
  );
}
