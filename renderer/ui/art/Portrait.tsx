import { CHARACTERS, type Mood } from '@property-tycoon/engine/computer';
import type { ReactNode } from 'react';
import type { FaceName } from '../../../app/shared/cast';
import './art.css';
import { art } from './files';

// Drawn on the 200-unit square of the portraits in assets/art/cast, whose heads all have these places.
const EYE = { y: 105, fromMiddle: 19 };
const INK = '#1b1c33';
const TEETH = '#fffaf0';

/** What one character's face keeps through every mood. */
interface Features {
  brow: string;
  browWidth: number;
  lip: string;
  lipWidth: number;
  cheek: string;
  /** Scales for an eye, across and down. */
  eye: [number, number];
  lashes: boolean;
  /** The mouth's height on the square, and its scale. */
  mouth: [number, number];
}

interface Expression {
  /** These three are of the eye on the right, from its centre. `lid` is the upper edge of `white`. */
  brow: string;
  lid: string;
  white?: string;
  pupil?: [number, number];
  mouth: string;
  /** For an open mouth. */
  teeth?: string;
  tongue?: string;
  blush: number;
}

const EXPRESSIONS: Record<Mood, Expression> = {
  delighted: {
    brow: 'M-8-17Q1-24 11-16',
    lid: 'M-8 3Q0-9 9 3',
    mouth: 'M-20-6Q0-1 20-6Q17 18 0 18T-20-6Z',
    teeth: 'M-18-5Q0 0 18-5L16 1Q0 6-16 1Z',
    tongue: 'M-9 15Q0 6 9 15Q0 19-9 15Z',
    blush: 0.7,
  },
  happy: {
    brow: 'M-8-15Q1-21 11-14',
    lid: 'M-9 2Q-7-7 0-7T9 2',
    white: 'M-9 2Q-7-7 0-7T9 2Q0 6-9 2Z',
    pupil: [0, -1.5],
    mouth: 'M-17-3Q0 2 17-3Q11 10 0 10T-17-3Z',
    teeth: 'M-16-2Q0 2 16-2Q10 7 0 7T-16-2Z',
    blush: 0.5,
  },
  calm: {
    brow: 'M-8-14Q2-19 11-13',
    lid: 'M-9 1Q0-11 9 1',
    white: 'M-9 1Q0-11 9 1Q0 8-9 1Z',
    pupil: [-0.5, -0.3],
    mouth: 'M-12 0Q1 6 12-1',
    blush: 0.25,
  },
  glum: {
    brow: 'M-10-18Q-2-11 12-9',
    lid: 'M-9-3Q1-4 9 3',
    white: 'M-9-3Q1-4 9 3Q-6 13-9-3Z',
    pupil: [-1.5, 1.5],
    mouth: 'M-13 8Q0-6 13 8',
    blush: 0,
  },
  angry: {
    brow: 'M-12-8Q-2-11 2-14T12-16',
    lid: 'M-9-1L9-6',
    white: 'M-9-1L9-6Q10 7 0 7T-9-1Z',
    pupil: [0, 1],
    mouth: 'M-17 10Q-15-4 0-4T17 10Q0 6-17 10Z',
    teeth: 'M-15 8Q-13-3 0-3T15 8Q0 5-15 8Z',
    blush: 0.85,
  },
};

function Face({ mood, features }: { mood: Mood; features: Features }): ReactNode {
  const { brow, lid, white, pupil, mouth, teeth, tongue, blush } = EXPRESSIONS[mood];
  const [mouthY, mouthScale] = features.mouth;
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      {[1, -1].map((side) => (
        <g key={side} transform={`translate(${100 + side * EYE.fromMiddle} ${EYE.y}) scale(${side} 1)`}>
          <ellipse cx={8} cy={15} rx={9} ry={6} fill={features.cheek} opacity={blush} />
          <g transform={`scale(${features.eye.join(' ')})`}>
            {white && <path d={white} fill={TEETH} />}
            {pupil && <circle cx={pupil[0]} cy={pupil[1]} r={4.6} fill={INK} />}
            {pupil && <circle cx={pupil[0] + side * 1.6} cy={pupil[1] - 1} r={1.2} fill={TEETH} />}
            <path d={features.lashes ? `${lid}l4-3` : lid} stroke={INK} strokeWidth={white ? 2.8 : 4} />
          </g>
          <path d={brow} stroke={features.brow} strokeWidth={features.browWidth} />
        </g>
      ))}
      <g transform={`translate(100 ${mouthY}) scale(${mouthScale})`}>
        {teeth && <path d={mouth} fill="#4a1c26" />}
        {teeth && <path d={teeth} fill={TEETH} />}
        {tongue && <path d={tongue} fill="#e9796b" />}
        {mood === 'angry' && <path d="M-13 3Q0 0 13 3" stroke="#8a8fb0" strokeWidth={1.2} />}
        <path d={mouth} stroke={features.lip} strokeWidth={features.lipWidth * (teeth ? 0.65 : 1)} />
      </g>
    </g>
  );
}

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
        {/* All of a face but the eyes, brows and mouth. */}
        <image
          href={art(`${CHARACTERS.some((one) => one === face) ? 'cast' : 'people'}/${face}`)}
          width={200}
          height={200}
        />
        <Face mood={mood ?? 'calm'} features={FEATURES[face]} />
      </g>
    </svg>
  );
}
