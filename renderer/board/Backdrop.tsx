import type { Board } from '@property-tycoon/engine';
import { backdropOf, type BackdropName } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import crescentDay from '../../assets/art/backdrops/crescent-day.svg';
import crescentNight from '../../assets/art/backdrops/crescent-night.svg';
import hotelDay from '../../assets/art/backdrops/hotel-day.svg';
import hotelNight from '../../assets/art/backdrops/hotel-night.svg';
import pierDay from '../../assets/art/backdrops/pier-day.svg';
import pierNight from '../../assets/art/backdrops/pier-night.svg';
import railwayDay from '../../assets/art/backdrops/railway-day.svg';
import railwayNight from '../../assets/art/backdrops/railway-night.svg';
import sandsDay from '../../assets/art/backdrops/sands-day.svg';
import sandsNight from '../../assets/art/backdrops/sands-night.svg';
import townDay from '../../assets/art/backdrops/town-day.svg';
import townNight from '../../assets/art/backdrops/town-night.svg';
import seafrontDay from '../../assets/art/poster-day.svg';
import seafrontNight from '../../assets/art/poster-night.svg';
import { useAppearance } from '../state/appearance';
import { useOwnPicture } from '../ui/art/own-picture';

export const BACKDROP_ART: Record<BackdropName, { day: string; night: string }> = {
  town: { day: townDay, night: townNight },
  seafront: { day: seafrontDay, night: seafrontNight },
  railway: { day: railwayDay, night: railwayNight },
  sands: { day: sandsDay, night: sandsNight },
  crescent: { day: crescentDay, night: crescentNight },
  hotel: { day: hotelDay, night: hotelNight },
  pier: { day: pierDay, night: pierNight },
};

/** What lies inside the ring of squares: the board's own picture, or else its backdrop. */
export function Backdrop({ board }: { board: Board }): ReactNode {
  const dark = useAppearance((appearance) => appearance.dark);
  const own = useOwnPicture(board.picture);
  if (own !== null) return own && <img className="poster own" src={own.src} alt="" />;
  return <img className="poster" src={BACKDROP_ART[backdropOf(board)][dark ? 'night' : 'day']} alt="" />;
}
