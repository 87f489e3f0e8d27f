import type { Mood } from '@property-tycoon/engine/computer';
import type { ReactNode } from 'react';
import type { FaceName } from '../../../app/shared/cast';
import alf from '../../../assets/art/cast/alf.svg';
import mei from '../../../assets/art/cast/mei.svg';
import odette from '../../../assets/art/cast/odette.svg';
import pip from '../../../assets/art/cast/pip.svg';
import singh from '../../../assets/art/cast/singh.svg';
import violet from '../../../assets/art/cast/violet.svg';
import bather from '../../../assets/art/people/bather.svg';
import dandy from '../../../assets/art/people/dandy.svg';
import motorist from '../../../assets/art/people/motorist.svg';
import plaits from '../../../assets/art/people/plaits.svg';
import sailor from '../../../assets/art/people/sailor.svg';
import skipper from '../../../assets/art/people/skipper.svg';
import sunhat from '../../../assets/art/people/sunhat.svg';
import terrier from '../../../assets/art/people/terrier.svg';
import './art.css';
import { Face, type Features } from './Face';

/** Each is all of a face but the eyes, brows and mouth. */
// prettier-ignore
const FIGURES: Record<FaceName, string> = {
  alf, odette, singh, mei, violet, pip,
  sailor, bather, dandy, sunhat, skipper, motorist, plaits, terrier,
};

// prettier-ignore
const FEATURES: Record<FaceName, Features> = {
  alf: { brow: '#4a2a1e', browWidth: 7, lip: '#6d3532', lipWidth: 4, cheek: '#e2705a', eye: [0.9, 0.95], lashes: false, mouth: [141, 1.1] },
  odette: { brow: '#1b1c33', browWidth: 3.2, lip: '#b81f3c', lipWidth: 5.5, cheek: '#c2543f', eye: [1.1, 1.1], lashes: true, mouth: [138, 0.95] },
  singh: { brow: '#fff7e2', browWidth: 6, lip: '#4a1c26', lipWidth: 4, cheek: '#c9573f', eye: [1, 1], lashes: false, mouth: [141, 0.85] },
  mei: { brow: '#1b1c33', browWidth: 3.8, lip: '#c8402b', lipWidth: 5, cheek: '#ef9078', eye: [1.08, 0.98], lashes: true, mouth: [138, 0.92] },
  violet: { brow: '#6f6a8c', browWidth: 3.6, lip: '#a53c5c', lipWidth: 4.6, cheek: '#ec9594', eye: [0.88, 0.95], lashes: true, mouth: [138, 0.85] },
  pip: { brow: '#b5501c', browWidth: 4.4, lip: '#8f4a44', lipWidth: 3.8, cheek: '#f2937c', eye: [1.08, 1.25], lashes: false, mouth: [139, 1] },
  sailor: { brow: '#1b1c33', browWidth: 5, lip: '#4a1c26', lipWidth: 4.4, cheek: '#b5563a', eye: [1, 1.05], lashes: false, mouth: [139, 1.05] },
  bather: { brow: '#9a6240', browWidth: 3.2, lip: '#c8402b', lipWidth: 5, cheek: '#f2937c', eye: [1.08, 1.15], lashes: true, mouth: [138, 0.92] },
  dandy: { brow: '#4a2a1e', browWidth: 4.6, lip: '#8f4a44', lipWidth: 3.8, cheek: '#e2705a', eye: [0.98, 1], lashes: false, mouth: [142, 0.9] },
  sunhat: { brow: '#1b1c33', browWidth: 3.4, lip: '#d9533b', lipWidth: 5.5, cheek: '#a9452f', eye: [1.1, 1.1], lashes: true, mouth: [138, 0.95] },
  skipper: { brow: '#fff7e2', browWidth: 6, lip: '#6d3532', lipWidth: 3.8, cheek: '#e2705a', eye: [0.88, 0.9], lashes: false, mouth: [142, 0.8] },
  motorist: { brow: '#5b3426', browWidth: 3.4, lip: '#b81f3c', lipWidth: 5, cheek: '#ef9078', eye: [1.02, 1], lashes: true, mouth: [138, 0.9] },
  plaits: { brow: '#2a1c22', browWidth: 3.4, lip: '#a5352a', lipWidth: 4, cheek: '#e2705a', eye: [1.12, 1.3], lashes: true, mouth: [138, 0.95] },
  terrier: { brow: '#7b4a33', browWidth: 4, lip: '#1b1c33', lipWidth: 3.6, cheek: '#f2b8a0', eye: [1, 1.25], lashes: false, mouth: [142, 0.95] },
};

/** The weather and the pose tell a mood where the face is too small to. */
const SETTINGS: Record<Mood, { sky: string; ink: string; weather: string; pose: string }> = {
  delighted: {
    sky: '#f6c04e',
    ink: '#fde5a0',
    weather:
      'M100 110L82-20h36ZM100 110L165-20h55ZM100 110L35-20h-55ZM100 110l120-75v42ZM100 110L-20 35v42ZM100 110l120 5v40ZM100 110l-120 5v40Z',
    pose: 'rotate(-6 100 150) translate(0 -3)',
  },
  happy: {
    sky: '#5cb08a',
    ink: '#a9dcae',
    weather: 'M20 98a80 80 0 1 1 160 0a80 80 0 1 1-160 0',
    pose: 'rotate(3 100 150)',
  },
  calm: { sky: '#b4d9db', ink: '#7fb9c4', weather: 'M0 136h200v64H0Z', pose: '' },
  glum: {
    sky: '#77828f',
    ink: '#c9d1da',
    weather:
      'M26 60l-9 24h3l9-24ZM16 100l-9 24h3l9-24ZM32 124l-9 24h3l9-24ZM182 66l-9 24h3l9-24ZM192 100l-9 24h3l9-24ZM174 128l-9 24h3l9-24ZM56 14l-9 24h3l9-24ZM160 20l-9 24h3l9-24Z',
    pose: 'rotate(6 100 150) translate(-2 7)',
  },
  angry: {
    sky: '#8c2622',
    ink: '#cf4530',
    weather:
      'M100 0l18 24 34-14 2 32 36 6-16 32 26 24-28 18 12 36-84 20-84-20 12-36-28-18 26-24-16-32 36-6 2-32 34 14Z',
    pose: 'translate(-5 -2) scale(1.05)',
  },
};

interface PortraitProps {
  face: FaceName;
  /** Calm if there is none, as when moods are off. */
  mood?: Mood | null;
  /** Without one it is decoration, and is not read out. */
  label?: string;
}

/** A face in a roundel, as wide as the CSS variable `--portrait`. */
export function Portrait({ face, mood, label }: PortraitProps): ReactNode {
  const { sky, ink, weather, pose } = SETTINGS[mood ?? 'calm'];
  return (
    <svg className="portrait" viewBox="6 4 188 188" role="img" aria-label={label} aria-hidden={!label}>
      <rect width={200} height={200} fill={sky} />
      <path d={weather} fill={ink} />
      <g transform={pose}>
        <image href={FIGURES[face]} width={200} height={200} />
        <Face mood={mood ?? 'calm'} features={FEATURES[face]} />
      </g>
    </svg>
  );
}
