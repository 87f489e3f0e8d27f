import type { Board } from '@property-tycoon/engine';
import { isDeed, layoutOf } from '@property-tycoon/engine/rules';
import { memo, type ReactNode } from 'react';
import { Group, Line, Rect } from 'react-konva';
import { t } from '../../app/shared/language';
import type { Token } from '../../app/shared/setup';
import { money } from '../../app/shared/words/phrases';
import {
  CREAM,
  deedColour,
  mix,
  NAVY,
  signboardOf,
  TOKEN_COLOURS,
  WHITE,
  type Palette,
} from '../ui/art/colours';
import { useOwnPicture, type Images } from '../ui/art/images';
import { Lettering, Photo, Picture } from './canvas';
import { frontageOf } from './frontages';
import { inset, type Box, type Cell } from './geometry';
import { emblemOf, type Danger } from './square-facts';
import { Front, PAVEMENT, Sky } from './Street';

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
  built?: boolean;
  builtOver?: boolean;
  danger?: Danger;
}

const TOP_RENT_RED = '#7d1a22';
const NAME_SIZE = 12.5;
const PRICE_SIZE = 12;

/** Hung out in the owner's colour over a whole group that has nothing built yet. */
function Bunting({ box, unit, fill }: { box: Box; unit: number; fill: string }): ReactNode {
  const count = Math.max(3, Math.round(box.width / (11 * unit)));
  const width = box.width / count;
  const sagAt = (flag: number): number => box.y + (1 + 5 * Math.sin((Math.PI * flag) / count)) * unit;
  return Array.from({ length: count }, (_, flag) => {
    const [x, left, right] = [box.x + flag * width, sagAt(flag), sagAt(flag + 1)];
    return (
      <Line
        key={flag}
        closed
        points={[x, left, x + width, right, x + width / 2, (left + right) / 2 + 11 * unit]}
        fill={flag % 2 ? WHITE : fill}
        stroke={NAVY}
        strokeWidth={unit}
        lineJoin="round"
      />
    );
  });
}

/** The owner's badge on a ticket with the rent. The higher the rent, the louder the ticket. */
function OwnerTicket(props: SquareFaceProps & { owner: Token }): ReactNode {
  const { unit, palette, images, owner, rent, danger, board } = props;
  const { price } = props.cell;
  const size = Math.min(price.height - unit, price.width * 0.4);
  const badge = { ...price, x: price.x + 1.5 * unit, width: size };
  const ticket = inset(
    { ...price, x: badge.x + size / 2, width: price.width - size / 2 - 2 * unit },
    1.5 * unit,
    price.height * 0.13,
  );
  const words = { ...ticket, x: badge.x + size + unit, width: price.width - size - 6 * unit };
  const { fill, ink } =
    rent === undefined ? { fill: undefined, ink: palette.quiet } : palette.tickets[danger ?? 'mild'];
  return (
    <>
      <Rect
        {...ticket}
        fill={fill}
        stroke={fill ? palette.edge : palette.quiet}
        strokeWidth={unit}
        dash={fill ? undefined : [2 * unit, 2 * unit]}
        cornerRadius={4 * unit}
      />
      <Lettering
        text={rent ?? money(board, 0)}
        box={words}
        size={(danger ? 16 : PRICE_SIZE + 1) * unit}
        fill={ink}
      />
      <Picture image={images[owner]} box={badge} />
    </>
  );
}

/** The badge keeps its place, where no piece can stand on it. A narrow square has room for the word only on its ground. */
function MortgageTicket(props: SquareFaceProps & { owner: Token }): ReactNode {
  const { cell, unit, palette, images, owner } = props;
  const { price, ground } = cell;
  const text = t('Mortgaged', {}, 'on a square: ten letters at most');
  const word = (box: Box): ReactNode => (
    <Lettering {...{ text, box }} size={PRICE_SIZE * unit} fill={palette.ink} />
  );
  if (ground.width >= price.width) {
    return (
      <>
        {word(inset(ground, 3.5 * unit, 0))}
        <OwnerTicket {...props} rent={undefined} />
      </>
    );
  }
  const badge = { ...price, x: price.x + 1.5 * unit, width: price.height - unit };
  return (
    <>
      {word({ ...price, x: badge.x + badge.width, width: price.width - badge.width - 3 * unit })}
      <Picture image={images[owner]} box={badge} />
    </>
  );
}

function CornerFace({ board, index, cell, unit, images }: SquareFaceProps): ReactNode {
  const emblem = emblemOf(board, index);
  const image = useOwnPicture(board.squares[index].picture) ?? (emblem && images[emblem]);
  return (
    <>
      {image && <Photo image={image} box={cell.box} />}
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

function Scene(props: SquareFaceProps): ReactNode {
  const { board, index, cell, unit, palette, images, mortgaged, built, builtOver, danger } = props;
  const scene = { box: cell.ground, unit, palette };
  const emblem = emblemOf(board, index);
  const glow = danger === 'dearest' ? TOP_RENT_RED : built ? palette.sunshine : undefined;
  return (
    <>
      {!mortgaged && <Sky {...scene} glow={glow} />}
      {emblem && !mortgaged && (
        <Picture image={images[emblem]} box={inset(cell.ground, (PAVEMENT - 1) * unit)} />
      )}
      {!emblem && !builtOver && (
        <Front
          {...scene}
          frontage={frontageOf(board, index)}
          colour={deedColour(board, index)}
          mirrored={layoutOf(board).setOf[index].indexOf(index) % 2 === 1}
          silhouette={mortgaged ? mix(palette.faded, palette.ink, 0.12) : undefined}
        />
      )}
    </>
  );
}

/** An author's photograph takes the place of the scene, as buildings do of a frontage. */
function Ground(props: SquareFaceProps): ReactNode {
  const { board, index, cell, unit, owner, mortgaged, wholeGroup, built } = props;
  const square = board.squares[index];
  const photo = useOwnPicture(square.picture);
  return (
    <Group clip={cell.ground}>
      {photo && !mortgaged ? <Photo image={photo} box={cell.ground} /> : <Scene {...props} />}
      {square.kind === 'street' && owner && wholeGroup && !built && !mortgaged && (
        <Bunting box={cell.ground} unit={unit} fill={TOKEN_COLOURS[owner]} />
      )}
    </Group>
  );
}

/** The group is a band of colour behind the name, and the owner a badge beside the rent. Neither tints the other. */
function PlainFace(props: SquareFaceProps): ReactNode {
  const { board, index, cell, unit, palette, owner, mortgaged, danger } = props;
  const square = board.squares[index];
  const sign =
    square.kind === 'street'
      ? signboardOf(deedColour(board, index))
      : { fill: palette.plate, ink: palette.ink };
  const figure = isDeed(square) ? square.price : square.kind === 'tax' ? square.amount : null;
  const { name, price } = cell;
  // With no figure to show, the name has its room too. In a corner they share one.
  const heading =
    figure === null && !cell.corner
      ? { ...name, y: Math.min(name.y, price.y), height: name.height + price.height }
      : name;
  const Ticket = mortgaged ? MortgageTicket : OwnerTicket;
  const paper = mortgaged ? palette.faded : danger === 'dearest' ? TOP_RENT_RED : undefined;
  return (
    <>
      <Rect {...cell.box} fill={paper ?? palette.paper} />
      {figure !== null && <Rect {...name} fill={sign.fill} />}
      <Lettering
        text={square.name}
        box={inset(heading, 2.2 * unit, unit)}
        size={NAME_SIZE * unit}
        fill={sign.ink}
      />
      <Ground {...props} />
      {owner && <Ticket {...props} owner={owner} />}
      {!owner && figure !== null && (
        <Lettering
          text={square.kind === 'tax' ? t('Pay {sum}', { sum: money(board, figure) }) : money(board, figure)}
          box={inset(price, unit, 0)}
          size={(square.kind === 'tax' ? PRICE_SIZE : PRICE_SIZE + 1) * unit}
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
    <Group clip={cell.box}>
      {pictured ? <CornerFace {...props} /> : <PlainFace {...props} />}
      <Rect {...cell.box} stroke={palette.edge} strokeWidth={2 * Math.max(1, Math.round(unit * 0.7))} />
    </Group>
  );
});
