import { BANK } from '@property-tycoon/engine';
import { isDeed } from '@property-tycoon/engine/rules';
import { useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { t } from '../../app/shared/language';
import { useCommands } from '../input/commands';
import { useAppearance } from '../state/appearance';
import { DeedFace, deedSize } from './DeedFace';
import { centreOf, styleOf, type Geometry } from './geometry';
import { describeFigures, describeSquare, describeStanding } from './square-facts';
import type { LayerProps } from './Squares';

export interface SquareListProps extends LayerProps {
  /** Squares to draw the eye to. */
  lit: number[];
  /** With this, all the other squares are darkened. */
  inPlay?: number[];
  /** With this, each square in play is a switch, and these are on. */
  chosen?: number[];
  /** Where `goToBoard` takes the focus, if it is to be offered. */
  entrance?: number;
  onChoose?: (square: number) => void;
  /** Laid over the squares. Pointing at any with a `data-square` shows that deed too. */
  children?: ReactNode;
}

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An arrow goes to the neighbour that lies that way. Across the board's edge, down and right mean onwards. */
function squareAfter(key: string, square: number, { cells }: Geometry): number | null {
  if (key === 'Home') return 0;
  if (key === 'End') return cells.length - 1;
  if (!(key in ARROWS)) return null;
  const [x, y] = ARROWS[key];
  const [next, previous] = [(square + 1) % cells.length, (square + cells.length - 1) % cells.length];
  const { box } = cells[square];
  const liesThatWay = (other: number): boolean =>
    (cells[other].box.x - box.x) * x + (cells[other].box.y - box.y) * y > 0;
  return [next, previous].find(liesThatWay) ?? (x + y > 0 ? next : previous);
}

function Popover({ table, geometry, square }: LayerProps & { square: number }): ReactNode {
  const rem = useAppearance((appearance) => appearance.rem);
  const { centre, cells } = geometry;
  const hasDeed = isDeed(table.board.squares[square]);
  const size = hasDeed ? deedSize(table, square) : { width: 13, height: 5.5 };
  const margin = 6 * geometry.unit;
  const em = hasDeed ? Math.min(rem * 1.05, (centre.height - 2 * margin) / size.height) : rem;
  const target = centreOf(cells[square].box);
  const within = (middle: number, length: number, start: number, room: number): number =>
    Math.round(Math.max(start + margin, Math.min(middle - length / 2, start + room - margin - length)));
  const left = within(target.x, size.width * em, centre.x, centre.width);
  const top = within(target.y, size.height * em, centre.y, centre.height);
  return (
    <div className="deed-popover" aria-hidden style={{ left, top }}>
      {hasDeed ? (
        <DeedFace table={table} square={square} em={em} />
      ) : (
        <div className="sheet square-note">
          <b>{table.board.squares[square].name}</b>
          <p>{describeStanding(table, square).join(' ')}</p>
        </div>
      )}
    </div>
  );
}

/** The board as a list of real buttons, laid over its picture. Pointing at one, or focusing it, shows its deed. */
export function SquareList({
  table,
  geometry,
  lit,
  inPlay,
  chosen,
  entrance,
  onChoose,
  children,
}: SquareListProps): ReactNode {
  const [tabStop, setTabStop] = useState(0);
  const [shown, setShown] = useState<number | null>(null);
  const buttons = useRef<(HTMLElement | null)[]>([]);
  useCommands(entrance === undefined ? {} : { goToBoard: () => buttons.current[entrance]?.focus() });
  // The deed of a square that has been pressed would cover the panel that the press has changed.
  const pressed = useRef<number | null>(null);
  const hide = (square: number | null): void => {
    pressed.current = square;
    setShown(null);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key === 'Escape') setShown(null);
    const next = squareAfter(event.key, tabStop, geometry);
    if (next === null) return;
    event.preventDefault();
    buttons.current[next]?.focus();
  };
  const squareUnder = ({ target }: MouseEvent): number =>
    Number((target as Element).closest<HTMLElement>('[data-square]')?.dataset.square);
  return (
    <div
      // A pointer that merely rests where a square appears is not pointing at it.
      onPointerMove={(move) => {
        if (pressed.current === squareUnder(move)) return;
        pressed.current = null;
        setShown(squareUnder(move));
      }}
      onPointerLeave={() => hide(null)}
      onClick={(click) => table.owners[squareUnder(click)] !== BANK && onChoose && hide(squareUnder(click))}
    >
      <ol className="squares" aria-label={t('Board')} onKeyDown={onKeyDown}>
        {geometry.cells.map(({ box }, square) => (
          <li key={square}>
            <button
              ref={(button) => void (buttons.current[square] = button)}
              type="button"
              className={`square${lit.includes(square) ? ' lit' : inPlay?.includes(square) === false ? ' dimmed' : ''}`}
              style={styleOf(box)}
              data-square={square}
              tabIndex={square === tabStop ? 0 : -1}
              aria-label={describeSquare(table, square)}
              aria-pressed={inPlay?.includes(square) ? chosen?.includes(square) : undefined}
              // Always there: one that came with the focus would be read again, as a change.
              aria-description={
                isDeed(table.board.squares[square]) ? describeFigures(table, square) : undefined
              }
              onFocus={() => {
                setTabStop(square);
                setShown(square);
              }}
              onBlur={() => setShown(null)}
              onClick={() => onChoose?.(square)}
            />
          </li>
        ))}
      </ol>
      {children}
      {shown !== null && shown < geometry.cells.length && (
        <Popover table={table} geometry={geometry} square={shown} />
      )}
    </div>
  );
}
