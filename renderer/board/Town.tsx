import { hotelStep, isInGame, t, type Table } from '@property-tycoon/engine/internal';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useAppearance } from '../state/appearance';
import { BUILDING_ART } from '../ui/art/files';
import { narrowed, styleOf, type Cell, type Geometry } from './geometry';
import { dangersOf } from './square-facts';

const RISE: Keyframe[] = [{ scale: '1 0.2' }, { scale: '0.96 1.12', offset: 0.7 }, { scale: '1 1' }];
const RISE_MS = 380;
/** In units. Without it, a board of few squares would have giants. */
const MAX_WIDTH = 96;

function Lot({
  cell,
  unit,
  step,
  hotel,
}: {
  cell: Cell;
  unit: number;
  step: number;
  hotel: boolean;
}): ReactNode {
  const element = useRef<HTMLImageElement>(null);
  const lastStep = useRef(step);
  useLayoutEffect(() => {
    if (step > lastStep.current && !useAppearance.getState().still)
      element.current?.animate(RISE, { duration: RISE_MS, easing: 'ease-out' });
    lastStep.current = step;
  }, [step]);
  if (step === 0) return null;
  const plot = narrowed(cell.buildings, MAX_WIDTH * unit);
  const art = hotel ? BUILDING_ART.hotel : BUILDING_ART.houses[step - 1];
  return <img ref={element} className="building" src={art} alt="" style={styleOf(plot)} />;
}

/** Warning tape round the square, and a sign at the foot of its building unless a piece stands there. */
function Warning({
  cell: { box, buildings },
  unit,
  signed,
}: {
  cell: Cell;
  unit: number;
  signed: boolean;
}): ReactNode {
  const { width, height } = box;
  return (
    <>
      <svg className="warning-tape" style={styleOf(box)}>
        <rect {...{ width, height }} stroke="#000" strokeWidth={5 * unit} />
        <rect {...{ width, height }} stroke="#ffe14d" strokeWidth={3 * unit} strokeDasharray={5 * unit} />
      </svg>
      {signed && (
        <div className="warning-sign" style={styleOf(buildings)}>
          <b>{t('Top rent')}</b>
        </div>
      )}
    </>
  );
}

/** The buildings, which stand on the inner edge of the ring. The list of squares says all of this aloud. */
export function Town({ table, geometry: { cells, unit } }: { table: Table; geometry: Geometry }): ReactNode {
  const dangers = dangersOf(table);
  const occupied = (square: number): boolean =>
    table.players.some((player) => isInGame(player) && player.at === square);
  return (
    <div className="town" aria-hidden>
      {cells.map(
        (cell, square) =>
          dangers[square] === 'dearest' && (
            <Warning key={square} cell={cell} unit={unit} signed={!occupied(square)} />
          ),
      )}
      {cells.map((cell, square) => {
        const step = table.buildings[square];
        return <Lot key={square} {...{ cell, unit, step }} hotel={step === hotelStep(table)} />;
      })}
    </div>
  );
}
