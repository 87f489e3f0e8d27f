import type { ReactNode } from 'react';
import day from '../../../assets/art/poster-day.svg';
import night from '../../../assets/art/poster-night.svg';
import { useAppearance } from '../../state/appearance';
import './art.css';

/** The seafront, filling the nearest positioned element. */
export function Poster(): ReactNode {
  const dark = useAppearance((appearance) => appearance.dark);
  return <img className="poster" src={dark ? night : day} alt="" />;
}
