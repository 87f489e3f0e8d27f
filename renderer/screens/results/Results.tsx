import {
  counted,
  deedsOf,
  isInGame,
  listed,
  partyName,
  pounds,
  ranking,
  type Table,
} from '@property-tycoon/engine/internal';
import type { CSSProperties, ReactNode } from 'react';
import { useGame } from '../../game/common/game-context';
import { PlayerName } from '../../game/common/PlayerName';
import { showScreen, tell } from '../../state/app';
import { lookBack } from '../../state/archive';
import { GOLD, TOKEN_COLOURS } from '../../ui/art/colours';
import { Poster } from '../../ui/art/Poster';
import { TokenBadge } from '../../ui/art/TokenBadge';
import '../../ui/charts/charts.css';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { GameStatistics } from '../statistics/GameStatistics';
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

function Ranking({ table }: { table: Table }): ReactNode {
  return (
    <table className="figures ranking">
      <caption className="unseen">Ranking</caption>
      <thead>
        <tr>
          {['Place', 'Player', 'Deeds', 'Cash', 'Worth'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranking(table).map(({ seat, place, worth }) => (
          <tr key={seat}>
            <td className="place">{place}</td>
            <th scope="row">
              <PlayerName seat={seat} />
            </th>
            {isInGame(table.players[seat]) ? (
              <>
                <td>{deedsOf(table, seat).length}</td>
                <td>{pounds(table.players[seat].cash)}</td>
                <td>
                  <b>{pounds(worth)}</b>
                </td>
              </>
            ) : (
              <td colSpan={3}>{table.players[seat].status === 'bankrupt' ? 'Bankrupt' : 'Retired'}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Results(): ReactNode {
  const { table, setup } = useGame().view;
  const winners = table.decision.kind === 'over' ? table.decision.winners : [];
  const names = listed(winners.map((seat) => partyName(table, seat)));
  const ending =
    table.players.filter(isInGame).length === 1 ? 'The last one standing' : 'The richest when time ran out';
  const buttons = (
    <>
      <Button onClick={() => tell('game:leave')}>Title screen</Button>
      <Button onClick={() => lookBack('replay', 'current')}>Replay</Button>
      <Button onClick={() => showScreen('setup')}>New game</Button>
      <Button look="primary" size="large" onClick={() => tell('game:again')}>
        Play again
      </Button>
    </>
  );
  return (
    <Page title="Results" buttons={buttons}>
      <div className="outcome columns">
        <section className="winner sheet">
          <Poster />
          <div className="row">
            {winners.map((seat) => (
              <TokenBadge key={seat} token={setup.seats[seat].token} />
            ))}
          </div>
          <h2>{winners.length === 1 ? `${names} wins!` : `${names} share the win!`}</h2>
          <p>
            {ending}, after {counted(table.round, 'round')}
          </p>
        </section>
        <section className="sheet" tabIndex={0} aria-label="Ranking">
          <Ranking table={table} />
        </section>
      </div>
      <GameStatistics game="current" />
      <div className="confetti" aria-hidden>
        {CONFETTI.map((style, piece) => (
          <i key={piece} style={style} />
        ))}
      </div>
    </Page>
  );
}
