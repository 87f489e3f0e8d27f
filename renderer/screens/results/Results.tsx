import {
  counted,
  isInGame,
  listed,
  partyName,
  money,
  worthOf,
  type Table,
} from '@property-tycoon/engine/internal';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { BoardPicture } from '../../board/BoardPicture';
import { Figure } from '../../game/common/Figure';
import { useGame } from '../../game/common/game-context';
import { showScreen, tell } from '../../state/app';
import { lookBack } from '../../state/archive';
import { GOLD, TOKEN_COLOURS } from '../../ui/art/colours';
import '../../ui/charts/charts.css';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { Ranking } from './Ranking';
import './results.css';

const CONFETTI_COLOURS = [GOLD, '#8fc7c4', ...Object.values(TOKEN_COLOURS)];

/** Scattered by irrational steps, which look random and never change between renders. */
const CONFETTI = Array.from({ length: 48 }, (_, piece) => {
  const scatter = (step: number): number => (piece * step) % 1;
  return {
    left: `${scatter(0.618) * 100}%`,
    background: CONFETTI_COLOURS[piece % CONFETTI_COLOURS.length],
    animationDuration: `${2 + scatter(0.414) * 1.6}s`,
    animationDelay: `${scatter(0.732) * 1.2}s`,
    '--drift': `${scatter(0.236) * 16 - 8}rem`,
    '--spin': `${scatter(0.303) * 1400 - 700}deg`,
  } as CSSProperties;
});

function endingOf(table: Table, winner: number): string {
  const { targetWorth } = table.rules;
  const rounds = counted(table.round, 'round');
  if (table.players.filter(isInGame).length === 1) return `The last one standing, after ${rounds}`;
  return targetWorth && worthOf(table, winner) >= targetWorth
    ? `Past the target of ${money(table.board, targetWorth)}, after ${rounds}`
    : `The richest after ${rounds}`;
}

export function Results(): ReactNode {
  const { table, setup } = useGame().view;
  const tokens = useMemo(() => setup.seats.map(({ token }) => token), [setup]);
  if (table.decision.kind !== 'over') return null;
  const { winners } = table.decision;
  const names = listed(winners.map((seat) => partyName(table, seat)));
  const people = setup.seats.flatMap(({ playedBy }, seat) => (playedBy === 'person' ? [seat] : []));
  const isCelebrated = people.length === 0 || people.some((seat) => winners.includes(seat));
  const buttons = (
    <>
      <Button onClick={() => tell('game:leave')}>Title screen</Button>
      <Button onClick={() => lookBack('review', 'current')}>Review</Button>
      <Button onClick={() => lookBack('statistics', 'current')}>Statistics</Button>
      <Button onClick={() => lookBack('replay', 'current')}>Replay</Button>
      <Button onClick={() => showScreen('setup')}>New game</Button>
      <Button look="primary" size="large" onClick={() => tell('game:again')}>
        Play again
      </Button>
    </>
  );
  return (
    <Page title="Results" buttons={buttons}>
      <div className="outcome">
        <section className="podium" tabIndex={0} aria-label="The winner and the ranking">
          <div className="winner">
            <div className="row">
              {winners.map((seat) => (
                <Figure key={seat} seat={seat} />
              ))}
            </div>
            <h2>{winners.length === 1 ? `${names} wins!` : `${names} share the win!`}</h2>
            <p>{endingOf(table, winners[0])}</p>
          </div>
          <Ranking winners={winners} />
        </section>
        <div className="final-board" role="img" aria-label="The board as the game ended">
          <BoardPicture board={table.board} position={{ table, tokens }} />
        </div>
      </div>
      {isCelebrated && (
        <div className="confetti" aria-hidden>
          {CONFETTI.map((style, piece) => (
            <i key={piece} style={style} />
          ))}
        </div>
      )}
    </Page>
  );
}
