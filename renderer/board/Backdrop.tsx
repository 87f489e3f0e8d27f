import type { Board } from '@property-tycoon/engine';
import { backdropOf, BACKDROPS, type BackdropName } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { useAppearance } from '../state/appearance';
import { art } from '../ui/art/files';
import { useOwnPicture } from '../ui/art/images';

export const BACKDROP_ART = Object.fromEntries(
  BACKDROPS.map((name) => {
    const file = name === 'seafront' ? 'poster' : `backdrops/${name}`;
    return [name, { day: art(`${file}-day`), night: art(`${file}-night`) }];
  }),
) as Record<BackdropName, { day: string; night: string }>;

/** What lies inside the ring of squares: the board's own picture, or else its backdrop. */
export function Backdrop({ board }: { board: Board }): ReactNode {
  const dark = useAppearance((appearance) => appearance.dark);
  const own = useOwnPicture(board.picture);
  if (own !== null) return own && <img className="poster own" src={own.src} alt="" />;
  return <img className="poster" src={BACKDROP_ART[backdropOf(board)][dark ? 'night' : 'day']} alt="" />;
}
