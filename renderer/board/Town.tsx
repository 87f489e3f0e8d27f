import { hotelStep, isInGame } from '@property-tycoon/engine/rules';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useAppearance } from '../state/appearance';
import { art } from '../ui/art/files';
import { lowRow, styleOf } from './geometry';
import { buildingsOf, keepsFrontage, terraceOf } from './square-facts';
import type { LayerProps } from './Squares';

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
