import { hotelStep, isInGame, t, type Table } from '@property-tycoon/engine/internal';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useAppearance } from '../state/appearance';
import { ART, BUILDING_ART } from '../ui/art/files';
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

function Tape({ cell: { box }, unit }: { cell: Cell; unit: number }): ReactNode {
  const { width, height } = box;
  return (
    <svg className="warning-tape" style={styleOf(box)}>
      <rect {...{ width, height }} stroke="#000" strokeWidth={5 * unit} />
      <rect {...{ width, height }} stroke="#ffe14d" strokeWidth={3 * unit} strokeDasharray={5 * unit} />
    </svg>
  );
}

/** What must show in front of the pieces: the top rent's sign, and a count of the buildings that they hide. */
function Signs({
  table,
  square,
  cell,
  isDearest,
}: {
  table: Table;
  square: number;
  cell: Cell;
  isDearest: boolean;
}): ReactNode {
  const step = table.buildings[square];
  const isHotel = step === hotelStep(table);
  const hidden = step > 0 && table.players.some((player) => isInGame(player) && player.at === square);
  if (!hidden && !isDearest) return null;
  return (
    <div className="signs" style={styleOf(cell.buildings)}>
      {hidden && (
        <b className="building-count">
          <img src={isHotel ? ART.hotel : ART.house} data-hotel={isHotel} alt="" />
          {!isHotel && step}
        </b>
      )}
      {isDearest && <b className="warning-sign">{t('Top rent', {}, 'on a square: ten letters at most')}</b>}
    </div>
  );
}

/** The buildings, which stand on the inner edge of the ring. The list of squares says all of this aloud. */
export function Town({ table, geometry: { cells, unit } }: { table: Table; geometry: Geometry }): ReactNode {
  const dearest = dangersOf(table).map((danger) => danger === 'dearest');
  return (
    <div className="town" aria-hidden>
      {cells.map((cell, square) => dearest[square] && <Tape key={square} cell={cell} unit={unit} />)}
      {cells.map((cell, square) => {
        const step = table.buildings[square];
        return <Lot key={square} {...{ cell, unit, step }} hotel={step === hotelStep(table)} />;
      })}
      {cells.map((cell, square) => (
        <Signs key={square} {...{ table, square, cell }} isDearest={dearest[square]} />
      ))}
    </div>
  );
}
