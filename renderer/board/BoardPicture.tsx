import type { Board } from '@property-tycoon/engine';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { Poster } from '../ui/art/Poster';
import { useSize } from '../ui/controls/use-size';
import './board.css';
import { boardSizeIn, geometryOf, type Box, type Geometry } from './geometry';
import { Squares, type Position } from './Squares';
import { Tokens, type Walk } from './Tokens';

interface BoardPictureProps {
  board: Board;
  /** Owners, buildings and tokens. Without it the board is shown bare. */
  position?: Position;
  walk?: Walk;
  /** Laid over the poster, inside the ring of squares. */
  centre?: ReactNode;
  /** Laid over the whole board. */
  overlay?: (geometry: Geometry) => ReactNode;
}

export function styleOf({ x, y, width, height }: Box): CSSProperties {
  return { left: x, top: y, width, height };
}

/** Any board, as large as fits the element that it is put in, which must have a height of its own. */
export function BoardPicture({ board, position, walk, centre, overlay }: BoardPictureProps): ReactNode {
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
          style={
            {
              width: geometry.width,
              height: geometry.height,
              '--unit': `${geometry.unit}px`,
            } as CSSProperties
          }
        >
          <Squares board={board} geometry={geometry} position={position} />
          <div className="board-centre" style={styleOf(geometry.centre)}>
            <div className="board-poster">
              <Poster />
              <p className="board-title" aria-hidden>
                Property Tycoon
              </p>
            </div>
            {centre}
          </div>
          {overlay?.(geometry)}
          {position && <Tokens {...position} geometry={geometry} walk={walk} />}
        </div>
      )}
    </div>
  );
}
