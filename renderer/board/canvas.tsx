// What every Konva picture is built from.

import Konva from 'konva';
import type { ReactNode } from 'react';
import { Image, Layer, Stage, Text } from 'react-konva';
import { useAppearance } from '../state/appearance';
import { NAVY } from '../ui/art/colours';
import type { Size } from '../ui/controls/use-size';
import { fitText, LINE_HEIGHT } from './fit-text';
import { inset, type Box } from './geometry';

/** A picture and no more: whatever is clicked or read aloud is a DOM element beside it. */
export function Canvas({ width, height, children }: Size & { children: ReactNode }): ReactNode {
  const pixelRatio = useAppearance((appearance) => appearance.pixelRatio);
  const restorations = useAppearance((appearance) => appearance.restorations);
  return (
    <div aria-hidden className="canvas">
      <Stage
        key={`${pixelRatio} ${restorations}`}
        width={Math.ceil(width)}
        height={Math.ceil(height)}
        listening={false}
      >
        <Layer listening={false}>{children}</Layer>
      </Stage>
    </div>
  );
}

// Konva reads this as it makes each canvas, and the key above makes new ones when it changes.
Konva.pixelRatio = devicePixelRatio;
useAppearance.subscribe(({ pixelRatio }) => (Konva.pixelRatio = pixelRatio));

const FONTS = { display: 'Limelight, Cabin', text: 'Cabin', board: '"Cabin Condensed", Cabin' };
const FACES = {
  display: { fontFamily: FONTS.display, fontStyle: '400' },
  text: { fontFamily: FONTS.text, fontStyle: '400' },
  bold: { fontFamily: FONTS.text, fontStyle: '700' },
  board: { fontFamily: FONTS.board, fontStyle: '600' },
};

type Face = keyof typeof FACES;

const MEASURED_AT = 100;
let ruler: CanvasRenderingContext2D | null = null;

function widthOf(text: string, face: Face): number {
  ruler ??= document.createElement('canvas').getContext('2d')!;
  ruler.font = `${FACES[face].fontStyle} ${MEASURED_AT}px ${FACES[face].fontFamily}`;
  return ruler.measureText(text).width / MEASURED_AT;
}

interface LetteringProps {
  text: string;
  box: Box;
  /** The font size, unless the text needs a smaller one to fit. */
  size: number;
  fill?: string;
  face?: Face;
  align?: 'left' | 'center' | 'right';
}

export function Lettering(props: LetteringProps): ReactNode {
  const { text, box, size, fill = NAVY, face = 'board', align = 'center' } = props;
  const { lines, fontSize } = fitText(text, box, size, (piece) => widthOf(piece, face));
  // Konva cuts off a line that is a hair too wide, so it is given slack on the side away from the text.
  const slack = fontSize;
  return (
    <Text
      {...FACES[face]}
      text={lines.join('\n')}
      x={box.x - { left: 0, center: slack / 2, right: slack }[align]}
      y={box.y + (box.height - lines.length * fontSize * LINE_HEIGHT) / 2}
      width={box.width + slack}
      fontSize={fontSize}
      lineHeight={LINE_HEIGHT}
      wrap="none"
      align={align}
      fill={fill}
    />
  );
}

/** A picture cut to fill a box. */
export function Photo({ image, box }: { image: HTMLImageElement; box: Box }): ReactNode {
  const scale = Math.min(image.width / box.width, image.height / box.height);
  const [width, height] = [box.width * scale, box.height * scale];
  const crop = { x: (image.width - width) / 2, y: (image.height - height) / 2, width, height };
  return <Image image={image} crop={crop} {...box} />;
}

/** A picture centred in a box, as large as fits. */
export function Picture({ image, box }: { image: HTMLImageElement; box: Box }): ReactNode {
  const scale = Math.min(box.width / image.width, box.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  return <Image image={image} {...inset(box, (box.width - width) / 2, (box.height - height) / 2)} />;
}
