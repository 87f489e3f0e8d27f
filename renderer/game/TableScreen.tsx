import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { t } from '../../app/shared/language';
import { isLesson } from '../../app/shared/lesson';
import { isPocketMoney } from '../../app/shared/pocket-money';
import { BoardPicture } from '../board/BoardPicture';
import type { Walk } from '../board/Tokens';
import { prolongHandover } from '../input/guard';
import { admitsClick } from '../input/pointer';
import type { ShownGame } from '../state/game';
import { Button } from '../ui/controls/Button';
import { spotlightSeat, useGame } from './common/game-context';
import { moveOn, returnToDecision, useTableCommands } from './common/moves';
import { CurrentPanel } from './decisions/CurrentPanel';
import { Finger, Guide, GUIDE_ID } from './lesson/Guide';
import { Race } from './pictures/parts';
import { GoalPanel } from './season/Aims';
import { BoardOverlay } from './table/BoardOverlay';
import { Dock } from './table/Dock';
import { FlyingMoney } from './table/FlyingMoney';
import { Heading, StageDice } from './table/Heading';
import { Log, TableTalk } from './table/Log';
import { CoachNote, Hint, StuckNote } from './table/notes';
import { Par, Plates } from './table/Plates';
import { Players } from './table/Players';
import './table/room.css';
import './table/sidebar.css';
import { Narrator, ReadOut } from './table/spoken';
import './table/table.css';
import { Toolbar } from './table/Toolbar';

function walkOf({ view: { beat } }: ShownGame): Walk | undefined {
  return beat?.event.type === 'moved' ? { ...beat.event, id: beat.place, ms: beat.ms } : undefined;
}

/** A list would keep the focus, and every key with it, once an option had been clicked. */
function leaveList({ target }: MouseEvent): void {
  if ((target as Element).closest('option')) setTimeout(returnToDecision);
}

export function TableScreen(): ReactNode {
  const game = useGame();
  const { table, setup, beat } = game.view;
  const tokens = useMemo(() => setup.seats.map(({ token }) => token), [setup]);
  const inPictures = isPocketMoney(table.rules);
  const isTaught = isLesson(setup);
  useTableCommands(game.view);
  const hurryOnClick = (click: MouseEvent): void => {
    const onControl = (click.target as Element).closest('.button, .player, .select, .log, .panel.wide');
    if (beat && !onControl && click.detail > 0 && admitsClick(click, { once: true })) moveOn(game.view);
  };
  const centre = (
    <div className="centre stack" onPointerDown={prolongHandover}>
      <Plates />
      <Heading />
      <div className="stage stack">
        <StageDice />
        <StuckNote />
        {isTaught ? <Guide /> : <Hint />}
        {!isTaught && <CoachNote />}
        <CurrentPanel />
      </div>
      <Dock />
    </div>
  );
  return (
    <main className="table-page">
      {/* A screen reader keeps the letter keys for itself, except in an application. */}
      <div
        role="application"
        aria-label={t('The table')}
        aria-describedby={isTaught ? GUIDE_ID : undefined}
        className={inPictures ? 'table-screen in-pictures' : 'table-screen'}
        onClick={hurryOnClick}
        onPointerUp={leaveList}
      >
        <h1 className="unseen">{'Property Tycoon'}</h1>
        <BoardPicture
          board={table.board}
          position={{ table, tokens }}
          walk={walkOf(game)}
          active={spotlightSeat(game.view)}
          centre={
            <>
              {centre}
              <Button className="show-question" data-unsteered look="primary" onClick={returnToDecision}>
                {t('Back to the question')}
              </Button>
            </>
          }
          overlay={(geometry) => (
            <>
              <BoardOverlay geometry={geometry} />
              {isTaught && <Finger />}
            </>
          )}
        />
        <div className="sidebar">
          <Toolbar />
          {inPictures && <Race />}
          <GoalPanel />
          <Par />
          <Players />
          <div className="talk-and-log">
            {!inPictures && <TableTalk />}
            <Log />
          </div>
        </div>
        <Narrator />
        <ReadOut />
        <FlyingMoney />
      </div>
    </main>
  );
}
