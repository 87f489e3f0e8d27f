// The scene on a square's ground: its sky, its pavement, and a street's frontage between them.

import type { ReactNode } from 'react';
import { Group, Rect, Shape } from 'react-konva';
import { mix, type Palette } from '../ui/art/colours';
import { FRONTAGE, paintsOf, type Frontage } from './frontages';
import type { Box } from './geometry';

/** In units. */
export const PAVEMENT = 3.5;
/** How much of a frontage's width must show. */
const NARROWEST = 57;
const RAYS = 13;

interface SceneProps {
  box: Box;
  unit: number;
  palette: Palette;
}

/** With `glow`, the sun's rays are out in that colour. */
export function Sky({ box, unit, palette, glow }: SceneProps & { glow?: string }): ReactNode {
  const { x, y, width, height } = box;
  return (
    <>
      <Rect {...box} fill={glow ?? palette.sky} />
      <Shape
        sceneFunc={(context) => {
          context.beginPath();
          const [middle, foot] = [x + width / 2, y + height];
          if (!glow) context.ellipse(middle, foot, width * 0.75, height * 0.72, 0, Math.PI, 0);
          for (let ray = 0; glow && ray < RAYS; ray += 2) {
            context.moveTo(middle, foot);
            context.arc(
              middle,
              foot,
              width + height,
              Math.PI * (1 + ray / RAYS),
              Math.PI * (1 + (ray + 1) / RAYS),
            );
          }
          context.fillStyle = glow ? mix(glow, '#fff7e2', 0.28) : palette.haze;
          context.fill();
        }}
      />
      <Rect {...box} y={y + height - PAVEMENT * unit} height={PAVEMENT * unit} fill={palette.pavement} />
    </>
  );
}

interface FrontProps extends SceneProps {
  frontage: Frontage;
  colour: string;
  /** So that neighbours in a group are not twins. */
  mirrored: boolean;
  /** Paints it all in one flat colour, as a background to something else. */
  silhouette?: string;
}

/** A wide square has a row of them. */
export function Front({ box, unit, palette, frontage, colour, mirrored, silhouette }: FrontProps): ReactNode {
  const height = box.height - PAVEMENT * unit;
  const count = Math.max(1, Math.round((box.width / height) * (FRONTAGE.height / FRONTAGE.width)));
  const scale = Math.min(
    height / FRONTAGE.height,
    box.width / count / (count > 1 ? FRONTAGE.width : NARROWEST),
  );
  const paints = paintsOf(colour, palette.isNight);
  return Array.from({ length: count }, (_, place) => (
    <Group
      key={place}
      x={box.x + (box.width * (place + 0.5)) / count}
      y={box.y + height}
      offsetX={FRONTAGE.width / 2}
      offsetY={FRONTAGE.height}
      scaleX={mirrored === (place % 2 === 0) ? -scale : scale}
      scaleY={scale}
    >
      <Shape
        sceneFunc={(context) => {
          for (const [paint, path] of frontage) {
            context.fillStyle = silhouette ?? paints[paint];
            context.fill(new Path2D(path));
          }
        }}
      />
    </Group>
  ));
}
