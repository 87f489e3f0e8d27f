import type { ReactNode } from 'react';
import type { Lesson } from './lessons';

const STAR = '0,-.72 .19,-.26 .68,-.22 .3,.1 .42,.58 0,.32 -.42,.58 -.3,.1 -.68,-.22 -.19,-.26';

/** A lesson's number, or a star for the best decision. It is drawn about the origin of an SVG. */
export function Mark({ lesson: { kind, rank }, radius }: { lesson: Lesson; radius: number }): ReactNode {
  return (
    <g className={`mark ${kind}`}>
      <circle r={radius} />
      {kind === 'best' ? (
        <polygon points={STAR} transform={`scale(${radius})`} />
      ) : (
        <text dy="0.35em" textAnchor="middle" style={{ fontSize: 1.3 * radius }}>
          {rank}
        </text>
      )}
    </g>
  );
}
