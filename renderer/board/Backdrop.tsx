import type { Board } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import day from '../../assets/art/town-day.svg';
import night from '../../assets/art/town-night.svg';
import { useAppearance } from '../state/appearance';
import { useOwnPicture } from '../ui/art/own-picture';
import { Poster } from '../ui/art/Poster';

/** The built-in boards and their copies. A saved game knows its board by nothing but the name. */
const SEASIDE = /\b(?:Brighton|Day Trip, 1934)\b/;

/** What lies inside the ring of squares: the board's own picture, the seafront, or a town that could be any. */
export function Backdrop({ board }: { board: Board }): ReactNode {
  const dark = useAppearance((appearance) => appearance.dark);
  const own = useOwnPicture(board.picture);
  if (own !== null) return own && <img className="poster own" src={own.src} alt="" />;
  return SEASIDE.test(board.name) ? <Poster /> : <img className="poster" src={dark ? night : day} alt="" />;
}
