import type { ReactNode } from 'react';
import type { Card } from './cards';

const STAR = '0,-.72 .19,-.26 .68,-.22 .3,.1 .42,.58 0,.32 -.42,.58 -.3,.1 -.68,-.22 -.19,-.26';

/** A card's number, a star for the best decision, or a dot. It is drawn about the origin of an SVG. */
export function Mark({ card: { kind, rank }, radius }: { card: Card; radius: number }): ReactNode {
  return (
    <g className={`mark ${kind}`}>
      <circle r={kind === 'best' || rank > 0 ? radius : radius / 2} />
      {kind === 'best' && <polygon points={STAR} transform={`scale(${radius})`} />}
      {rank > 0 && (
        <text dy="0.35em" textAnchor="middle" style={{ fontSize: 1.3 * radius }}>
          {rank}
        </text>
      )}
    </g>
  );
}
