import { hotelStep, isInGame } from '@property-tycoon/engine/rules';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { t } from '../../app/shared/language';
import { useAppearance } from '../state/appearance';
import { GOLD } from '../ui/art/colours';
import { ART, BUILDING_ART } from '../ui/art/files';
import { narrowed, styleOf, type Cell } from './geometry';
import { dangersOf } from './square-facts';
import { TOP_RENT_RED } from './SquareFace';
import type { LayerProps } from './Squares';

const RISE: Keyframe[] = [{ scale: '1 0.2' }, { scale: '0.96 1.12', offset: 0.7 }, { scale: '1 1' }];
const RISE_MS = 380;
/** In units. Without it, a board of few squares would have giants. */
const MAX_WIDTH = 96;
const BULB_SPACING = 7.5;

interface LotProps extends LayerProps {
  square: number;
}

function Lot({ table, geometry: { cells, unit }, square }: LotProps): ReactNode {
  const step = table.buildings[square];
  const element = useRef<HTMLImageElement>(null);
  const lastStep = useRef(step);
  useLayoutEffect(() => {
    if (step > lastStep.current && !useAppearance.getState().still)
      element.current?.animate(RISE, { duration: RISE_MS, easing: 'ease-out' });
    lastStep.current = step;
  }, [step]);
  if (step === 0) return null;
  const plot = narrowed(cells[square].buildings, MAX_WIDTH * unit);
  const art = step === hotelStep(table) ? BUILDING_ART.hotel : BUILDING_ART.houses[step - 1];
  return <img ref={element} className="building" src={art} alt="" style={styleOf(plot)} />;
}

/** A frame of pier lights: pale bulbs on a dark ground, which no other square has, in colour or without. */
function Lights({ cell: { box }, unit }: { cell: Cell; unit: number }): ReactNode {
  const { width, height } = box;
  const along = (length: number): number[] => {
    const gaps = Math.round(length / (BULB_SPACING * unit));
    return Array.from({ length: gaps }, (_, bulb) => (bulb * length) / gaps);
  };
  const bulbs = [
    ...along(width).flatMap((x) => [
      [x, 0],
      [width - x, height],
    ]),
    ...along(height).flatMap((y) => [
      [width, y],
      [0, height - y],
    ]),
  ];
  const frame = { width, height, rx: unit / 2 };
  return (
    <svg className="pier-lights" style={styleOf(box)}>
      <rect {...frame} stroke={GOLD} strokeWidth={6.6 * unit} />
      <rect {...frame} stroke={TOP_RENT_RED} strokeWidth={5 * unit} />
      {bulbs.map(([x, y], bulb) => (
        <circle key={bulb} cx={x} cy={y} r={1.8 * unit} />
      ))}
    </svg>
  );
}

/** What must show in front of the pieces: the top rent's sign, and a count of the buildings that they hide. */
function Signs({ table, geometry, square, isDearest }: LotProps & { isDearest: boolean }): ReactNode {
  const step = table.buildings[square];
  const isHotel = step === hotelStep(table);
  const hidden = step > 0 && table.players.some((player) => isInGame(player) && player.at === square);
  if (!hidden && !isDearest) return null;
  return (
    <div className="signs" style={styleOf(geometry.cells[square].buildings)}>
      {hidden && (
        <b className="building-count abreast">
          <img src={isHotel ? ART.hotel : ART.house} data-hotel={isHotel} alt="" />
          {!isHotel && step}
        </b>
      )}
      {isDearest && <b className="top-rent">{t('Top rent', {}, 'on a square: ten letters at most')}</b>}
    </div>
  );
}

/** The buildings, which stand on the inner edge of the ring. The list of squares says all of this aloud. */
export function Town(props: LayerProps): ReactNode {
  const { cells, unit } = props.geometry;
  const dearest = dangersOf(props.table).map((danger) => danger === 'dearest');
  return (
    <div className="town" aria-hidden>
      {cells.map((cell, square) => dearest[square] && <Lights key={square} cell={cell} unit={unit} />)}
      {cells.map((_, square) => (
        <Lot key={square} {...props} square={square} />
      ))}
      {cells.map((_, square) => (
        <Signs key={square} {...props} square={square} isDearest={dearest[square]} />
      ))}
    </div>
  );
}
