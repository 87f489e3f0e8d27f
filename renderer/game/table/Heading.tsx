import { LayoutGrid, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { partyName } from '../../../app/shared/words/phrases';
import { Dice } from '../../board/Dice';
import { useAppearance } from '../../state/appearance';
import { send } from '../../state/game';
import { mindingTheRating } from '../../state/players';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Piece } from '../../ui/art/tokens';
import { Button } from '../../ui/controls/Button';
import { spotlightLine, spotlightSeat, useGame } from '../common/game-context';
import { Fuse } from './Dock';
import './heading.css';

function newsOf({ news, table }: GameView): string | null {
  if (!news) return null;
  const name = partyName(table, news.seat);
  return news.kind === 'timedOut'
    ? t('{name} ran out of time, which is a pass.', { name })
    : t('{name} took a move back.', { name });
}

/** What the sign says when it is nobody's move. */
function headlineOf({ auction, asking, beat, finished }: GameView): string | null {
  if (finished || beat?.event.type === 'gameOver') return t('Game over');
  if (beat?.event.type === 'left' && beat.event.status === 'bankrupt') return t('Bankruptcy');
  return auction !== null && asking === null ? t('Auction') : null;
}

const DICE_IN_WINDOW_HEIGHT = 9.5;

/** The dice, thrown into the middle of the board. They lie there until a panel covers them, and the heading shows them instead. */
export function StageDice(): ReactNode {
  const { table, beat } = useGame().view;
  const { still } = useAppearance();
  const size = Math.round(innerHeight / DICE_IN_WINDOW_HEIGHT);
  return (
    <div className="stage-dice">
      <Dice
        roll={table.dice ?? [5, 2]}
        size={size}
        throwMs={beat?.event.type === 'rolled' && !still ? beat.ms : 0}
      />
    </div>
  );
}

/** This turn's throw, small, for when a panel covers the dice. */
function Throw(): ReactNode {
  const { log } = useGame();
  const latest = log.findLast(({ type }) => type === 'rolled' || type === 'turnStarted');
  const size = useAppearance(({ rem }) => Math.round(Math.min(2 * rem, innerHeight / 22)));
  return latest?.type === 'rolled' && <Dice roll={latest.dice} size={size} throwMs={0} />;
}

function takeBack(): void {
  // The question about the rating pauses the game.
  send({ type: 'RESUME' });
  send({ type: 'TAKE_BACK' });
}

function TakeBack({ seat }: { seat: number }): ReactNode {
  const { table, paused } = useGame().view;
  return (
    <Button
      className="take-back"
      size="small"
      icon={Undo2}
      command="takeBack"
      caution={{ harmless: true }}
      tip={t('Goes back to the last decision of {name}.', { name: partyName(table, seat) })}
      whyNot={paused ? t('The game is paused.') : null}
      onClick={() => mindingTheRating(t('Take back'), takeBack)}
    >
      {t('Take back')}
    </Button>
  );
}

/** Whose turn it is, or who must answer: the largest thing in the middle of the board. */
export function Heading(): ReactNode {
  const { view } = useGame();
  const seat = spotlightSeat(view);
  const { token } = view.setup.seats[seat];
  const headline = headlineOf(view);
  return (
    <header
      className="heading"
      style={{
        '--player': headline ? 'var(--gold)' : TOKEN_COLOURS[token],
        '--letters': (headline ?? spotlightLine(view)).length,
      }}
    >
      <Throw />
      <h2 key={seat} className={view.handoverMs === null ? undefined : 'handing-over'}>
        {headline ?? (
          <>
            <Piece token={token} />
            <span>{spotlightLine(view)}</span>
          </>
        )}
        {view.handoverMs !== null && !view.paused && <Fuse key={view.handoverMs} ms={view.handoverMs} />}
      </h2>
      {view.takeBack !== null && <TakeBack seat={view.takeBack} />}
      <Button className="show-board" size="small" icon={LayoutGrid} command="goToBoard">
        {t('Show the board')}
      </Button>
      <p role="alert" className={view.news?.kind}>
        {newsOf(view)}
      </p>
    </header>
  );
}
