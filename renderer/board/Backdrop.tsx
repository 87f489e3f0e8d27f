import { STANDARD_BOARD, type Board } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import { BOARD_CONTEXT } from '../../app/shared/boards/in-language';
import { lookUp } from '../../app/shared/language';
import day from '../../assets/art/town-day.svg';
import night from '../../assets/art/town-night.svg';
import dayTrip from '../../assets/boards/day-trip.json';
import { useAppearance } from '../state/appearance';
import { useOwnPicture } from '../ui/art/own-picture';
import { Poster } from '../ui/art/Poster';

/** The built-in boards and their copies. A saved game knows its board by nothing but the name. */
function isSeaside({ name }: Board): boolean {
  return [STANDARD_BOARD, dayTrip]
    .map((board) => board.name)
    .some((own) => name.includes(own) || name.includes(lookUp(own, BOARD_CONTEXT)));
}

/** What lies inside the ring of squares: the board's own picture, the seafront, or a town that could be any. */
export function Backdrop({ board }: { board: Board }): ReactNode {
  const dark = useAppearance((appearance) => appearance.dark);
  const own = useOwnPicture(board.picture);
  if (own !== null) return own && <img className="poster own" src={own.src} alt="" />;
  return isSeaside(board) ? <Poster /> : <img className="poster" src={dark ? night : day} alt="" />;
}
