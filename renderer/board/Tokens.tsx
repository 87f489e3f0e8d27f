// What stands on the squares: pieces and buildings.

import type { Table } from '@property-tycoon/engine';
import { hotelStep, isInGame } from '@property-tycoon/engine/rules';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Token } from '../../app/shared/setup';
import { useAppearance } from '../state/appearance';
import { TOKEN_COLOURS } from '../ui/art/colours';
import { art, PIECE_ART } from '../ui/art/files';
import {
  centreOf,
  inset,
  lowRow,
  part,
  spotsIn,
  styleOf,
  type Box,
  type Geometry,
  type Spot,
} from './geometry';
import { buildingsOf, keepsFrontage, terraceOf } from './square-facts';
import type { LayerProps, Position } from './Squares';

/** A move that is being shown. `id` tells one from the next. */
export interface Walk {
  id: number;
  seat: number;
  from: number;
  steps: number;
  ms: number;
}

/** In units. A piece is drawn at the active one's size, and scaled down. */
const TOKEN_SIZE = 52;
const WAITING_SIZE = 48;
const GLIDE_MS = 260;
/** The rosette that the active piece stands on. It is no larger than the piece. */
const BURST = Array.from({ length: 32 }, (_, point) => {
  const [radius, angle] = [point % 2 ? 16.5 : 20, (point * Math.PI) / 16];
  return `${radius * Math.sin(angle)},${radius * Math.cos(angle)}`;
}).join(' ');

function standingRoomOf(table: Table, { cells }: Geometry, seat: number): Box {
  const { at, status } = table.players[seat];
  const { tokens, corner } = cells[at];
  if (table.board.squares[at].kind !== 'jail' || !corner) return tokens;
  // The lock-up is on the left of the picture, and the street on the right.
  return part(tokens, status === 'jailed' ? [0.02, 0.51] : [0.52, 1], [0.06, 1]);
}

function spotOf(table: Table, geometry: Geometry, seat: number, active: number | null): Spot {
  const { at, status } = table.players[seat];
  const sharing = table.players.flatMap((other, index) =>
    other.at === at && other.status === status && index !== active ? [index] : [],
  );
  // The active piece is last, which puts it in the front row.
  if (active !== null && table.players[active].at === at && table.players[active].status === status)
    sharing.push(active);
  const largest = (seat === active && sharing.length === 1 ? TOKEN_SIZE : WAITING_SIZE) * geometry.unit;
  const place = standingRoomOf(table, geometry, seat);
  return spotsIn(place, sharing.length, largest)[sharing.indexOf(seat)];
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
    const next = step === Math.abs(steps) ? end : { ...centreOf(cells[square].tokens), size: size * 0.85 };
    path.push({ x: (last.x + next.x) / 2, y: (last.y + next.y) / 2 - 12 * unit, size }, next);
  }
  return path;
}

interface PieceProps {
  token: Token;
  spot: Spot;
  geometry: Geometry;
  active: boolean;
  jailed: boolean;
  walk?: Walk;
}

/** Drawn once and moved by the compositor, so a hop costs no painting. */
function MovingPiece({ token, spot, geometry, active, jailed, walk }: PieceProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const counter = useRef<HTMLDivElement>(null);
  const last = useRef({ spot, geometry });
  const size = Math.ceil(TOKEN_SIZE * geometry.unit);
  const transform = transformOf(spot, size);
  const travel = useEffectEvent((): (Animation | undefined)[] => {
    const before = last.current;
    last.current = { spot, geometry };
    if (useAppearance.getState().still || before.geometry !== geometry) return [];
    const path = walk ? hopsOf(walk, before.spot, spot, geometry) : [before.spot, spot];
    const frames = path.map((point) => ({ transform: transformOf(point, size) }));
    if (frames.every((frame) => frame.transform === transform)) return [];
    const timing = walk ? walk.ms : { duration: GLIDE_MS, easing: 'ease-out' };
    return [element, counter].map(({ current }) => current?.animate(frames, timing));
  });
  useLayoutEffect(() => {
    const animations = travel();
    return () => animations.forEach((animation) => animation?.cancel());
  }, [transform, walk?.id, geometry]);
  return (
    <>
      {!active && (
        <div
          ref={counter}
          className="piece-counter"
          style={{ transform, width: size, height: size, '--player': TOKEN_COLOURS[token] }}
        />
      )}
      <div ref={element} className={active ? 'piece active' : 'piece'} style={{ transform }}>
        {active && (
          <svg className="piece-burst" viewBox="-21 -21 42 42" aria-hidden>
            <polygon points={BURST} />
          </svg>
        )}
        <img className="piece-face" src={PIECE_ART[token]} width={size} height={size} alt="" />
        {jailed && <div className="piece-bars" />}
      </div>
    </>
  );
}

/** The scene gives way where a piece stands, so that the eye finds the piece at once. The jail has a place for each. */
export function Veils({ table: { board, players }, geometry }: LayerProps): ReactNode {
  const squares = new Set(players.filter(isInGame).map(({ at }) => at));
  return [...squares].map((square) => {
    const { ground } = geometry.cells[square];
    return (
      board.squares[square].kind !== 'jail' && (
        <div key={square} className="veil" style={styleOf(inset(ground, geometry.unit / 2))} />
      )
    );
  });
}

interface TokensProps extends Position {
  geometry: Geometry;
  walk?: Walk;
  active?: number;
}

export function Tokens({
  table,
  tokens,
  geometry,
  walk,
  active: chosen = table.turn,
}: TokensProps): ReactNode {
  const active = table.decision.kind === 'over' ? null : chosen;
  return table.players.map(
    (player, seat) =>
      isInGame(player) && (
        <MovingPiece
          key={seat}
          token={tokens[seat]}
          spot={spotOf(table, geometry, seat, active)}
          geometry={geometry}
          active={seat === active}
          jailed={player.status === 'jailed'}
          walk={walk?.seat === seat ? walk : undefined}
        />
      ),
  );
}

const RISE: Keyframe[] = [{ scale: '1 0.2' }, { scale: '0.96 1.08', offset: 0.7 }, { scale: '1 1' }];
const RISE_MS = 380;

function Lot({ table, geometry: { cells }, square }: LayerProps & { square: number }): ReactNode {
  const step = table.buildings[square];
  const element = useRef<HTMLDivElement>(null);
  const lastStep = useRef(step);
  useLayoutEffect(() => {
    if (step > lastStep.current && !useAppearance.getState().still)
      element.current?.animate(RISE, { duration: RISE_MS, easing: 'ease-out' });
    lastStep.current = step;
  }, [step]);
  if (step === 0) return null;
  const isVisited = table.players.some((player) => isInGame(player) && player.at === square);
  const small = step === hotelStep(table) ? [art('buildings/hotel-low')] : buildingsOf(table, step);
  const row = isVisited ? 'piece' : keepsFrontage(table, square) && 'frontage';
  const plot = row ? lowRow(cells[square], row) : cells[square].buildings;
  return (
    <div ref={element} className={row ? 'lot in-front' : 'lot'} style={styleOf(plot)}>
      {(row ? small : [terraceOf(table, step)]).map((picture, place) => (
        <img key={place} src={picture} alt="" />
      ))}
    </div>
  );
}

/** The buildings. Before a piece or a frontage, they make a low row. The list of squares says all of this aloud. */
export function Town(props: LayerProps): ReactNode {
  return (
    <div className="town" aria-hidden>
      {props.geometry.cells.map((_, square) => (
        <Lot key={square} {...props} square={square} />
      ))}
    </div>
  );
}
