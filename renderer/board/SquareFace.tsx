import { isDeed, pounds, type Board } from '@property-tycoon/engine/internal';
import { memo, type ReactNode } from 'react';
import { Group, Line, Rect, Star, Wedge } from 'react-konva';
import type { Token } from '../../app/shared/setup';
import {
  CREAM,
  deedColour,
  GOLD,
  mix,
  NAVY,
  signOf,
  TOKEN_COLOURS,
  WHITE,
  type Palette,
} from '../ui/art/colours';
import type { Images } from '../ui/art/images';
import { Lettering, Picture, widthOf } from './canvas';
import { centreOf, inset, type Box, type Cell } from './geometry';
import { emblemOf } from './square-facts';

/** Plain values only, so that a square which has not changed is not worked out again. */
export interface SquareFaceProps {
  board: Board;
  index: number;
  cell: Cell;
  unit: number;
  palette: Palette;
  images: Images;
  owner?: Token;
  rent?: string;
  mortgaged?: boolean;
  wholeGroup?: boolean;
  houses?: number;
  hotel?: boolean;
}

const NAME_SIZE = 12.5;
const PRICE_SIZE = 12;

function clipTo({ x, y, width, height }: Box): Record<string, number> {
  return { clipX: x, clipY: y, clipWidth: width, clipHeight: height };
}

function Hatching({ box, unit, stroke }: { box: Box; unit: number; stroke: string }): ReactNode {
  const gap = 6 * unit;
  const starts = Array.from(
    { length: Math.ceil((box.width + box.height) / gap) },
    (_, line) => box.x + line * gap,
  );
  return starts.map((x) => (
    <Line
      key={x}
      points={[x, box.y, x - box.height, box.y + box.height]}
      stroke={stroke}
      strokeWidth={1.4 * unit}
    />
  ));
}

/** The rising sun of a street that is still for sale. */
function Sunrise({ box, at, fill }: { box: Box; at: number; fill: string }): ReactNode {
  const foot = { x: at, y: box.y + box.height };
  return [0, 1, 2, 3, 4].map((ray) => (
    <Wedge
      key={ray}
      {...foot}
      radius={box.width + box.height}
      rotation={180 + ray * 40}
      angle={20}
      fill={fill}
    />
  ));
}

function Buildings({
  cell,
  unit,
  images,
  palette,
  houses = 0,
  hotel,
  wholeGroup,
}: SquareFaceProps): ReactNode {
  const row = inset(cell.buildings, unit, 0.5 * unit);
  const middle = centreOf(row);
  if (hotel) return <Picture image={images.hotel} box={inset(row, 0, -unit)} />;
  if (houses > 0) {
    const width = Math.min(row.height, row.width / houses);
    return Array.from({ length: houses }, (_, house) => (
      <Picture
        key={house}
        image={images.house}
        box={{ ...row, width, x: middle.x + (house - houses / 2) * width }}
      />
    ));
  }
  if (!wholeGroup) return null;
  const radius = row.height / 2.2;
  const words = {
    ...row,
    width: Math.min(row.width - 2 * radius, widthOf('Full set ', 'board') * 10.5 * unit),
  };
  words.x = middle.x - words.width / 2 + radius;
  return (
    <>
      <Star
        x={words.x - radius}
        y={middle.y}
        numPoints={5}
        outerRadius={radius}
        innerRadius={radius / 2.2}
        fill={GOLD}
        stroke={NAVY}
        strokeWidth={0.8 * unit}
      />
      <Lettering text="Full set" box={words} size={10.5 * unit} fill={palette.ink} />
    </>
  );
}

function OwnerPlate({
  cell: { price },
  unit,
  images,
  owner,
  rent,
  mortgaged,
}: SquareFaceProps & { owner: Token }): ReactNode {
  const badge = { ...price, width: price.height };
  const words = inset({ ...price, x: price.x + badge.width, width: price.width - badge.width }, unit, 0);
  const size = PRICE_SIZE * unit;
  // Judged by a long rent, so that neighbours agree.
  const roomForLabel =
    Math.max(widthOf('Rent £2,000', 'board'), widthOf(`Rent ${rent}`, 'board')) * size * 0.85 <= words.width;
  const text = rent === undefined ? 'No rent' : roomForLabel ? `Rent ${rent}` : rent;
  const loan = widthOf('Mortgaged', 'board') * size * 0.62 <= words.width ? 'Mortgaged' : 'Loan';
  return (
    <>
      <Rect {...price} fill={TOKEN_COLOURS[owner]} />
      <Picture image={images[`${owner}Badge`]} box={inset({ ...badge, x: badge.x + unit }, 0.8 * unit)} />
      <Lettering text={mortgaged ? loan : text} box={words} size={size} fill={WHITE} />
    </>
  );
}

function CornerFace({ board, index, cell, unit, images }: SquareFaceProps): ReactNode {
  const emblem = emblemOf(board, index);
  return (
    <>
      {emblem && <Picture cover image={images[emblem]} box={cell.box} />}
      <Rect {...cell.name} fill={NAVY} />
      <Lettering
        text={board.squares[index].name}
        box={inset(cell.name, 3 * unit, unit)}
        size={14 * unit}
        fill={CREAM}
        face="display"
      />
    </>
  );
}

function PlainFace(props: SquareFaceProps): ReactNode {
  const { board, index, cell, unit, palette, images, owner, mortgaged } = props;
  const square = board.squares[index];
  const emblem = emblemOf(board, index);
  const sign =
    square.kind === 'street' ? signOf(deedColour(board, index)) : { fill: palette.plate, ink: palette.ink };
  const figure = isDeed(square) ? square.price : square.kind === 'tax' ? square.amount : null;
  const below = {
    ...cell.box,
    y: cell.name.y + cell.name.height,
    height: cell.box.height - cell.name.height,
  };
  const emblemBox = inset(figure === null ? below : cell.emblem, 2.5 * unit);
  const largest = 52 * unit;
  return (
    <>
      <Rect
        {...cell.box}
        fill={
          owner ? mix(palette.tintBase, TOKEN_COLOURS[owner], mortgaged ? 0.12 : palette.tint) : palette.paper
        }
      />
      {square.kind === 'street' && !owner && (
        <Sunrise box={below} at={centreOf(cell.price).x} fill={mix(palette.paper, sign.fill, 0.13)} />
      )}
      {mortgaged && <Hatching box={cell.box} unit={unit} stroke={mix(palette.paper, palette.ink, 0.4)} />}
      <Rect {...cell.name} fill={sign.fill} />
      <Lettering
        text={square.name}
        box={inset(cell.name, 2.2 * unit, unit)}
        size={NAME_SIZE * unit}
        fill={sign.ink}
      />
      {emblem && (
        <Picture
          image={images[emblem]}
          box={inset(emblemBox, Math.max(0, (emblemBox.width - largest) / 2), 0)}
        />
      )}
      {square.kind === 'street' && !mortgaged && <Buildings {...props} />}
      {owner && <OwnerPlate {...props} owner={owner} />}
      {!owner && figure !== null && (
        <Lettering
          text={square.kind === 'tax' ? `Pay ${pounds(figure)}` : pounds(figure)}
          box={inset({ ...cell.price, y: cell.price.y - 1.5 * unit }, unit, 0)}
          size={(PRICE_SIZE + 0.5) * unit}
          fill={palette.ink}
        />
      )}
    </>
  );
}

export const SquareFace = memo(function SquareFace(props: SquareFaceProps): ReactNode {
  const { board, index, cell, palette, unit } = props;
  const pictured =
    cell.corner && ['go', 'jail', 'freeParking', 'goToJail'].includes(board.squares[index].kind);
  return (
    <Group {...clipTo(cell.box)}>
      {pictured ? <CornerFace {...props} /> : <PlainFace {...props} />}
      <Rect {...cell.box} stroke={palette.edge} strokeWidth={2 * Math.max(1, Math.round(unit * 0.7))} />
    </Group>
  );
});
