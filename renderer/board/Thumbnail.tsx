import { BANK, type Board, type Table } from '@property-tycoon/engine';
import { isDeed } from '@property-tycoon/engine/rules';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../../app/shared/language';
import type { Setup } from '../../app/shared/setup';
import { request } from '../state/ipc';
import { deedColour } from '../ui/art/colours';
import { ART, TOKEN_ART } from '../ui/art/files';
import { Backdrop } from './Backdrop';
import { geometryOf, inset, narrowed, type Box, type Cell } from './geometry';
import { emblemOf, terraceOf } from './square-facts';
import './thumbnail.css';

const SIZE = { width: 760, height: 600 };
const BAND = 18;
const BADGE = 38;

const BACKDROP_WIDTH = 360;

/** One at a time, since each is whole in memory for a moment. */
let queue = Promise.resolve();

/** From its bytes, since the browser would keep an `<img>` at full size long after it had gone. */
async function shrunk(id: string): Promise<ImageBitmap> {
  const bytes = await request('boards:picture', id);
  return createImageBitmap(new Blob(bytes ? [new Uint8Array(bytes)] : []), {
    resizeWidth: BACKDROP_WIDTH,
    resizeQuality: 'medium',
  });
}

/** A thumbnail's backdrop. A board's own picture is held only at this size. */
function SmallBackdrop({ board }: { board: Board }): ReactNode {
  const { picture } = board;
  const ref = useRef<HTMLCanvasElement>(null);
  const [missing, setMissing] = useState<string>();
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas || !picture) return;
    const context = canvas.getContext('bitmaprenderer')!;
    let isWanted = true;
    const draw = async (): Promise<void> => {
      if (!isWanted) return;
      const bitmap = await shrunk(picture);
      if (!isWanted) return bitmap.close();
      [canvas.width, canvas.height] = [bitmap.width, bitmap.height];
      context.transferFromImageBitmap(bitmap);
    };
    queue = queue.then(draw).catch(() => setMissing(picture));
    return () => {
      isWanted = false;
      context.transferFromImageBitmap(null);
    };
  }, [picture]);
  if (!picture || picture === missing) return <Backdrop board={{ ...board, picture: undefined }} />;
  return <canvas className="poster own" ref={ref} />;
}

/** From a square's outer edge inwards: its group's colour, and then its owner's badge, up to the ground. */
function stripsOf({ box, ground, side }: Cell): { band: Box; badge: Box } {
  const strip = (from: number, depth: number): Box =>
    ({
      top: { ...box, y: box.y + from, height: depth },
      bottom: { ...box, y: box.y + box.height - from - depth, height: depth },
      left: { ...box, x: box.x + from, width: depth },
      right: { ...box, x: box.x + box.width - from - depth, width: depth },
    })[side];
  const room = side === 'top' || side === 'bottom' ? box.height - ground.height : box.width - ground.width;
  return { band: strip(0, BAND), badge: narrowed(inset(strip(BAND, room - BAND + 4), 3), BADGE) };
}

/** The ground and lot at the inner end of a square. On a board of few squares, a cell has them under its name instead. */
function withInnerGround(cell: Cell): Cell {
  const { box, side, corner } = cell;
  if (corner || side === 'top' || side === 'bottom') return cell;
  const width = box.width * 0.39;
  const ground = { ...box, x: side === 'left' ? box.x + box.width - width : box.x, width };
  return { ...cell, ground, buildings: ground };
}

interface ThumbnailProps {
  table: Table;
  setup: Pick<Setup, 'seats'>;
  /** Shown large enough for the drawings on stations, taxes and cards to be made out. */
  large?: boolean;
}

function Square({
  table: { board, owners, mortgaged },
  setup,
  large,
  square,
  cell,
}: ThumbnailProps & { square: number; cell: Cell }): ReactNode {
  const { band, badge } = stripsOf(cell);
  const emblem = emblemOf(board, square);
  const deed = isDeed(board.squares[square]);
  const drawing = cell.corner
    ? inset(cell.box, 1.5)
    : narrowed(inset(deed ? cell.ground : cell.box, 3), BADGE);
  return (
    <g>
      <rect {...cell.box} className={mortgaged[square] ? 'paper mortgaged' : 'paper'} />
      {emblem && cell.corner && (
        // eslint-disable-next-line no-restricted-syntax -- SVG's own words
        <image {...drawing} href={ART[emblem]} preserveAspectRatio="xMidYMid slice" />
      )}
      {emblem && !cell.corner && large && <image {...drawing} href={ART[emblem]} />}
      {deed && <rect {...band} fill={deedColour(board, square)} />}
      {owners[square] !== BANK && (
        <image
          {...badge}
          href={TOKEN_ART[setup.seats[owners[square]].token]}
          opacity={mortgaged[square] ? 0.55 : 1}
        />
      )}
    </g>
  );
}

function Drawing(props: ThumbnailProps): ReactNode {
  const { table } = props;
  const { board } = table;
  const geometry = geometryOf(board.squares.length, SIZE);
  const cells = geometry.cells.map(withInnerGround);
  return (
    <>
      {props.large ? <Backdrop board={board} /> : <SmallBackdrop board={board} />}
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}>
        {cells.map((cell, square) => (
          <Square key={square} {...props} square={square} cell={cell} />
        ))}
        {table.buildings.map(
          (step, square) =>
            step > 0 && (
              <image key={square} {...inset(cells[square].buildings, 1)} href={terraceOf(table, step)} />
            ),
        )}
      </svg>
    </>
  );
}

/** A board without words or pieces: who holds what, and what they have built. In a long list, only those near the screen are drawn. */
export function Thumbnail(props: ThumbnailProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setNear(changes.at(-1)!.isIntersecting), {
      scrollMargin: '25%',
    });
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  const sold = props.table.owners.filter((owner) => owner !== BANK).length;
  return (
    <div
      ref={ref}
      className="thumbnail"
      role="img"
      aria-label={t('The board, with {sold, plural, one {# of its deeds} other {# of its deeds}} sold', {
        sold,
      })}
    >
      {(isNear || props.large) && <Drawing {...props} />}
    </div>
  );
}
