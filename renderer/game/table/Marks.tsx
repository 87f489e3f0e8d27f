// What is laid over the squares for a moment: streets that invite a house, and tags at the ring's inner edge.

import { refusalOf } from '@property-tycoon/engine';
import { deedsOf, hotelStep, streetAt, wholeGroupRent } from '@property-tycoon/engine/rules';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money } from '../../../app/shared/words/phrases';
import { centreOf, styleOf, type Geometry } from '../../board/geometry';
import { placeName } from '../../board/square-facts';
import { act } from '../../state/game';
import { ART } from '../../ui/art/files';
import { GameButton } from '../common/Answer';
import { useGame } from '../common/game-context';
import { openPanel, usePanels } from '../common/panels';
import './marks.css';

interface TagProps {
  geometry: Geometry;
  square: number;
  look: 'danger' | 'prize' | 'chosen';
  children: ReactNode;
}

/** It only repeats what the dock or a panel says. */
export function Tag({ geometry: { cells, centre }, square, look, children }: TagProps): ReactNode {
  const { box, side, corner, ground } = cells[square];
  const { x, y } = centreOf(corner ? ground : box);
  const left = corner ? x : Math.max(centre.x, Math.min(x, centre.x + centre.width));
  const top = corner ? y : Math.max(centre.y, Math.min(y, centre.y + centre.height));
  return (
    <p className={`square-tag ${look} ${corner ? 'corner' : side}`} style={{ left, top }} aria-hidden>
      {children}
    </p>
  );
}

function Invitation({
  geometry,
  square,
  onBuild,
}: {
  geometry: Geometry;
  square: number;
  onBuild: () => void;
}): ReactNode {
  const { table } = useGame().view;
  const { board } = table;
  const step = table.buildings[square];
  const [now, next] = [step, step + 1].map((built) => money(board, wholeGroupRent(table, square, built)));
  const sum = money(board, streetAt(board, square).houseCost);
  const { box, name, price, ground, side } = geometry.cells[square];
  const within = (part: typeof box): ReturnType<typeof styleOf> =>
    styleOf({ ...part, x: part.x - box.x, y: part.y - box.y });
  return (
    <GameButton
      repeats
      className={`invitation ${side}`}
      style={{ ...styleOf(box), '--letters': now.length + next.length + 2, '--across': `${name.width}px` }}
      aria-label={t('Build on {place} for {sum}. Its rent goes from {now} to {next}.', {
        place: placeName(board, square),
        sum,
        now,
        next,
      })}
      onClick={onBuild}
    >
      <span className="rent-rise" style={within({ ...price, x: name.x, width: name.width })}>
        {`${now} →`}
        <b>{next}</b>
      </span>
      <span className="plot" style={within(ground)}>
        <b>
          {'+'}
          <img src={step + 1 === hotelStep(table) ? ART.hotel : ART.house} alt="" />
          <span>{sum}</span>
        </b>
      </span>
    </GameButton>
  );
}

/** A press anywhere on the street builds, but for its name, which still opens its deed. */
export function Invitations({ geometry }: { geometry: Geometry }): ReactNode {
  const { view } = useGame();
  const { table, asking, paused } = view;
  const panel = usePanels((panels) => panels.panel);
  const isFree = asking !== null && !paused && (!panel || panel.kind === 'estate');
  const streets = isFree
    ? deedsOf(table, asking).filter((square) => !refusalOf(table, { type: 'build', square }))
    : [];
  const list = useRef<HTMLDivElement>(null);
  const builtOn = useRef<number | null>(null);
  // Building evenly withdraws the invitation just taken up. The focus goes on to the next, and never to Roll or End turn.
  useLayoutEffect(() => {
    const square = builtOn.current;
    if (square === null || streets.includes(square)) return;
    builtOn.current = null;
    if (document.activeElement !== document.body) return;
    const group = streets.findIndex(
      (street) => streetAt(table.board, street).group === streetAt(table.board, square).group,
    );
    const next = list.current?.children[group] as HTMLElement | undefined;
    (next ?? list.current)?.focus();
  });
  const build = (square: number): void => {
    builtOn.current = square;
    if (panel) openPanel({ kind: 'estate', seat: table.owners[square], square });
    act(view, { type: 'build', square });
  };
  return (
    <div className="invitations" ref={list} tabIndex={-1}>
      {streets.map((square) => (
        <Invitation key={square} geometry={geometry} square={square} onBuild={() => build(square)} />
      ))}
    </div>
  );
}
