import { isInGame, type Table } from '@property-tycoon/engine/internal';
import { memo, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Token } from '../../app/shared/setup';
import { useImages } from '../ui/art/images';
import { useAppearance } from '../state/appearance';
import { Canvas, Picture } from './canvas';
import { centreOf, part, spotsIn, type Box, type Geometry, type Spot } from './geometry';
import type { Position } from './Squares';

/** A move that is being shown. `id` tells one from the next. */
export interface Walk {
  id: number;
  seat: number;
  from: number;
  steps: number;
  ms: number;
}

const TOKEN_SIZE = 36;
const GLIDE_MS = 260;

function placeOf(table: Table, { cells }: Geometry, seat: number): Box {
  const { at, status } = table.players[seat];
  const { tokens, corner } = cells[at];
  if (table.board.squares[at].kind !== 'jail' || !corner) return tokens;
  // Prisoners stand at the window, and visitors under it.
  return status === 'jailed' ? part(tokens, [0.22, 0.78], [0, 0.6]) : part(tokens, [0, 1], [0.6, 1.04]);
}

function spotOf(table: Table, geometry: Geometry, seat: number): Spot {
  const { at, status } = table.players[seat];
  const sharing = table.players.flatMap((other, index) =>
    other.at === at && other.status === status ? [index] : [],
  );
  return spotsIn(placeOf(table, geometry, seat), sharing.length, TOKEN_SIZE * geometry.unit)[
    sharing.indexOf(seat)
  ];
}

function transformOf({ x, y, size }: Spot, drawnSize: number): string {
  return `translate(${x - drawnSize / 2}px, ${y - drawnSize / 2}px) scale(${size / drawnSize})`;
}

/** Each square on the way, with the top of a hop before each. */
function hopsOf({ from, steps }: Walk, start: Spot, end: Spot, { cells, unit }: Geometry): Spot[] {
  const size = TOKEN_SIZE * unit;
  const path = [start];
  for (let step = 1; step <= Math.abs(steps); step++) {
    const square = (((from + step * Math.sign(steps)) % cells.length) + cells.length) % cells.length;
    const last = path[path.length - 1];
    const next = step === Math.abs(steps) ? end : { ...centreOf(cells[square].tokens), size: size * 0.9 };
    path.push({ x: (last.x + next.x) / 2, y: (last.y + next.y) / 2 - 12 * unit, size: size * 1.15 }, next);
  }
  return path;
}

const TokenFace = memo(function TokenFace({ token, size }: { token: Token; size: number }): ReactNode {
  const images = useImages();
  return (
    <Canvas width={size} height={size}>
      <Picture image={images[token]} box={{ x: 0, y: 0, width: size, height: size }} />
    </Canvas>
  );
});

interface PieceProps {
  token: Token;
  spot: Spot;
  geometry: Geometry;
  active: boolean;
  walk?: Walk;
}

/** Drawn once and moved by the compositor, so a hop costs no painting. */
function Piece({ token, spot, geometry, active, walk }: PieceProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const last = useRef({ spot, geometry });
  const size = Math.ceil(TOKEN_SIZE * geometry.unit);
  const transform = transformOf(spot, size);
  const travel = useEffectEvent((): Animation | undefined => {
    const before = last.current;
    last.current = { spot, geometry };
    if (useAppearance.getState().still || before.geometry !== geometry) return undefined;
    const path = walk ? hopsOf(walk, before.spot, spot, geometry) : [before.spot, spot];
    const frames = path.map((point) => ({ transform: transformOf(point, size) }));
    if (frames.every((frame) => frame.transform === transform)) return undefined;
    return element.current?.animate(frames, walk ? walk.ms : { duration: GLIDE_MS, easing: 'ease-out' });
  });
  useLayoutEffect(() => {
    const animation = travel();
    return () => animation?.cancel();
  }, [transform, walk?.id, geometry]);
  return (
    <div ref={element} className={active ? 'piece active' : 'piece'} data-token={token} style={{ transform }}>
      <TokenFace token={token} size={size} />
    </div>
  );
}

export function Tokens({
  table,
  tokens,
  geometry,
  walk,
}: Position & { geometry: Geometry; walk?: Walk }): ReactNode {
  return table.players.map(
    (player, seat) =>
      isInGame(player) && (
        <Piece
          key={seat}
          token={tokens[seat]}
          spot={spotOf(table, geometry, seat)}
          geometry={geometry}
          active={seat === table.turn}
          walk={walk?.seat === seat ? walk : undefined}
        />
      ),
  );
}
