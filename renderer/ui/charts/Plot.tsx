import { scaleLinear, type ScaleLinear } from 'd3-scale';
import type { PointerEvent, ReactNode } from 'react';
import { useSize } from '../controls/use-size';
import { useAppearance } from '../../state/appearance';
import './charts.css';

type Scale = ScaleLinear<number, number>;

export interface Scales {
  x: Scale;
  y: Scale;
  /** Pixels to a rem, for sizing marks with the text. */
  rem: number;
}

interface PlotProps {
  /** Says what the picture shows, for those who cannot see it. */
  label: string;
  across: [number, number];
  /** The greatest value up the side. The axis starts at 0. */
  most: number;
  /** The values to mark along the foot. Without them, round ones are chosen. */
  ticks?: number[];
  /** Without it there is no axis up the side. */
  format?: (value: number) => string;
  /** Hears the value along the foot that is pointed at. */
  onPoint?: (value: number | null) => void;
  children: (scales: Scales) => ReactNode;
}

/** Axes in SVG that fill their parent, which must have a height. The marks are the caller's. */
export function Plot({ label, across, most, ticks, format, onPoint, children }: PlotProps): ReactNode {
  const [size, measure] = useSize();
  const rem = useAppearance((appearance) => appearance.rem);
  if (!size) return <div className="plot" ref={measure} />;
  const rows = Math.max(2, size.height / (3.5 * rem));
  const y = scaleLinear([0, most || 1], [size.height - 1.4 * rem, (format ? 1 : 0.2) * rem]);
  if (format) y.nice(rows);
  const left = format ? (format(y.domain()[1]).length * 0.46 + 0.8) * rem : 0;
  const right = size.width - (format ? 1.4 * rem : 0);
  const x = scaleLinear(across, [left, right]);
  const foot = ticks ?? x.ticks(size.width / (6 * rem)).filter(Number.isInteger);
  const point = ({ clientX, currentTarget }: PointerEvent): void =>
    onPoint?.(x.invert(clientX - currentTarget.getBoundingClientRect().x));
  return (
    <div className="plot" ref={measure}>
      <svg
        {...size}
        role="img"
        aria-label={label}
        onPointerDown={point}
        onPointerMove={point}
        // A finger has to lift before what is under it can be read.
        onPointerLeave={({ pointerType }) => pointerType !== 'touch' && onPoint?.(null)}
      >
        {format &&
          y
            .ticks(rows)
            .filter(Number.isInteger)
            .map((value) => (
              <g key={value} transform={`translate(0 ${y(value)})`}>
                <line className="grid" x1={left} x2={right} />
                <text x={left - 0.4 * rem} dy="0.32em" textAnchor="end">
                  {format(value)}
                </text>
              </g>
            ))}
        <line className="axis" x1={left} x2={right} y1={y(0)} y2={y(0)} />
        {foot.map((value) => (
          <text key={value} x={x(value)} y={size.height - 0.25 * rem} textAnchor="middle">
            {value}
          </text>
        ))}
        {children({ x, y, rem })}
      </svg>
    </div>
  );
}
