import type { Board } from '@property-tycoon/engine';
import { useMemo, type ReactNode } from 'react';
import { useSize } from '../ui/controls/use-size';
import { Backdrop } from './Backdrop';
import './board.css';
import { boardSizeIn, geometryOf, inset, styleOf, type Geometry } from './geometry';
import { Squares, type Position } from './Squares';
import { Tokens, Town, Veils, type Walk } from './Tokens';

interface BoardPictureProps {
  board: Board;
  /** Owners, buildings and tokens. Without it the board is shown bare. */
  position?: Position;
  walk?: Walk;
  /** The seat whose piece is picked out. By default, whoever's turn it is. In a finished game, nobody's is. */
  active?: number;
  /** Laid over the poster, inside the ring of squares. */
  centre?: ReactNode;
  /** Laid over the whole board. */
  overlay?: (geometry: Geometry) => ReactNode;
}

/** Any board, as large as fits the element that it is put in, which must have a height of its own. */
export function BoardPicture({
  board,
  position,
  walk,
  active,
  centre,
  overlay,
}: BoardPictureProps): ReactNode {
  const [room, measure] = useSize();
  const count = board.squares.length;
  const geometry = useMemo(
    () => (room && room.width > 0 && room.height > 0 ? geometryOf(count, boardSizeIn(room)) : null),
    [count, room],
  );
  return (
    <div className="board-room" ref={measure}>
      {geometry && (
        <div
          className="board"
          style={{ width: geometry.width, height: geometry.height, '--unit': `${geometry.unit}px` }}
        >
          <Squares board={board} geometry={geometry} position={position} />
          <div className="board-poster" style={styleOf(inset(geometry.centre, 1))}>
            <Backdrop board={board} />
          </div>
          {position && <Veils table={position.table} geometry={geometry} />}
          {position && <Town table={position.table} geometry={geometry} />}
          <div className="board-centre" style={styleOf(geometry.centre)}>
            {centre}
            <p className="board-title" style={{ '--letters': board.name.length }} aria-hidden>
              <bdi>{board.name}</bdi>
            </p>
          </div>
          {overlay?.(geometry)}
          {position && <Tokens {...position} geometry={geometry} walk={walk} active={active} />}
        </div>
      )}
    </div>
  );
}
