import type { Mood } from '@property-tycoon/engine/computer';
import type { ReactNode } from 'react';

// Drawn on the 200-unit square of the portraits in assets/art/cast, whose heads all have these places.
const EYE = { y: 105, fromMiddle: 19 };
const INK = '#1b1c33';
const TEETH = '#fffaf0';

/** What one character's face keeps through every mood. */
export interface Features {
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

export function Face({ mood, features }: { mood: Mood; features: Features }): ReactNode {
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
