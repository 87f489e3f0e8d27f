// What is laid over the squares for a moment: streets that invite a house, and tags.

import { refusalOf } from '@property-tycoon/engine';
import { deedsOf, hotelStep, layoutOf, streetAt, wholeGroupRent } from '@property-tycoon/engine/rules';
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { phrase, t } from '../../../app/shared/language';
import { money, placeName } from '../../../app/shared/words/phrases';
import { styleOf, type Box, type Geometry } from '../../board/geometry';
import { run } from '../../input/commands';
import { act } from '../../state/game';
import { ART } from '../../ui/art/files';
import { GameButton } from '../common/Answer';
import { useGame } from '../common/game-context';
import { openPanel, usePanels } from '../common/panels';
import './marks.css';

interface Placed {
  geometry: Geometry;
  square: number;
}

interface TagProps extends Placed {
  look: 'danger' | 'prize' | 'chosen';
  children: ReactNode;
}

/** It stands in for the square's price, so it hides no piece or house. It only repeats what the dock or a panel says. */
export function Tag({ geometry, square, look, children }: TagProps): ReactNode {
  return (
    <p className={`square-tag ${look}`} style={styleOf(geometry.cells[square].price)} aria-hidden>
      <b>{children}</b>
    </p>
  );
}

function Invitation({ geometry, square, onBuild }: Placed & { onBuild: () => void }): ReactNode {
  const { table } = useGame().view;
  const { board } = table;
  const step = table.buildings[square];
  const [now, next] = [step, step + 1].map((built) => money(board, wholeGroupRent(table, square, built)));
  const sum = money(board, streetAt(board, square).houseCost);
  const { box, name, price, ground } = geometry.cells[square];
  const within = (part: Box): CSSProperties => styleOf({ ...part, x: part.x - box.x, y: part.y - box.y });
  return (
    <GameButton
      repeats
      className="invitation"
      data-square={square}
      style={{ ...styleOf(box), '--letters': now.length + next.length + 2, '--across': `${name.width}px` }}
      onClick={onBuild}
    >
      <span className="unseen">
        {(step + 1 === hotelStep(table)
          ? phrase('Build a hotel on {place} for {sum}. Its rent goes from {now} to {next}.')
          : phrase('Build on {place} for {sum}. Its rent goes from {now} to {next}.'))({
          place: placeName(board, square),
          sum,
          now,
          next,
        })}
      </span>
      <span aria-hidden className="offer" style={within({ ...price, x: name.x, width: name.width })}>
        <span className="cost">
          {'+'}
          <img src={step + 1 === hotelStep(table) ? ART.hotel : ART.house} alt="" />
          {sum}
        </span>
        <span className="rent-rise">
          {`${now} →`}
          <b>{next}</b>
        </span>
      </span>
      <span style={within(ground)} />
    </GameButton>
  );
}

/** Each lies over the rent, and hides no piece or house. A press builds, but for one on the name, which still opens the deed. */
export function Invitations({ geometry }: { geometry: Geometry }): ReactNode {
  const { view } = useGame();
  const { table, asking, paused } = view;
  const panel = usePanels((panels) => panels.panel);
  const isFree = asking !== null && !paused && (!panel || panel.kind === 'estate');
  const streets = isFree
    ? deedsOf(table, asking).filter((square) => !refusalOf(table, { type: 'build', square }))
    : [];
  const list = useRef<HTMLDivElement>(null);
  const built = useRef<{ square: number; byKey: boolean }>(null);
  // Building evenly withdraws the invitation just taken up. A key goes on to the next, and never to Roll or End turn.
  useLayoutEffect(() => {
    if (!built.current || streets.includes(built.current.square)) return;
    const { square, byKey } = built.current;
    built.current = null;
    if (document.activeElement !== document.body) return;
    const next = streets.findIndex((street) => layoutOf(table.board).setOf[square].includes(street));
    if (byKey) ((list.current?.children[next] as HTMLElement | undefined) ?? list.current)?.focus();
    else run('goToDecision');
  });
  const build = (square: number): void => {
    built.current = { square, byKey: list.current?.querySelector(':focus-visible') !== null };
    if (panel) openPanel({ kind: 'estate', seat: table.owners[square], square });
    act(view, { type: 'build', square });
  };
  return (
    <div className="invitations" ref={list} tabIndex={-1} role="group" aria-label={t('Build', {}, 'button')}>
      {streets.map((square) => (
        <Invitation key={square} geometry={geometry} square={square} onBuild={() => build(square)} />
      ))}
    </div>
  );
}
