import type { CSSProperties } from 'react';
import type { Size } from '../ui/controls/use-size';

export interface Box extends Size {
  x: number;
  y: number;
}

type Side = 'top' | 'right' | 'bottom' | 'left';

/** Where the parts of one square go. Tokens have a place of their own, so they never cover a name or a price. */
export interface Cell {
  box: Box;
  side: Side;
  corner: boolean;
  name: Box;
  /** The owner's badge and the rent, or the price. */
  price: Box;
  /** The scene where pieces and buildings stand: as a rule, the part nearest the middle of the board. */
  ground: Box;
  /** These two lie within the ground. When both are wanted, see `lowRow`. */
  buildings: Box;
  tokens: Box;
}

export interface Geometry extends Size {
  /** 1 on the smallest window's board. Lettering and lines are sized by it. */
  unit: number;
  cells: Cell[];
  centre: Box;
}

const SIDES: Side[] = ['top', 'right', 'bottom', 'left'];
const SMALLEST: Size = { width: 760, height: 600 };
const SHAPES = { narrowest: 1.05, widest: 1.5 };
const DEPTH: Size = { width: 0.16, height: 0.161 };
/** In units, as are those below. */
const MAX_DEPTH: Size = { width: 132, height: 99 };
const NAME_HEIGHT = 27;
const PRICE_HEIGHT = 22;
const MAX_PRICE_WIDTH = 96;
/** A square at the side that is this tall has its ground under its name, not beside it. */
const MIN_HEIGHT_TO_STACK = 90;
/** The share of the ground that buildings take in front of each. */
const LOW_ROW = { piece: 0.3, frontage: 0.52 };

/** The largest board of a sensible shape that fits. */
export function boardSizeIn({ width, height }: Size): Size {
  return {
    width: Math.floor(Math.min(width, height * SHAPES.widest)),
    height: Math.floor(Math.min(height, width / SHAPES.narrowest)),
  };
}

export function centreOf({ x, y, width, height }: Box): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The part of a box between shares of its width and of its height. */
export function part(box: Box, [left, right]: number[], [top, bottom]: number[]): Box {
  return {
    x: box.x + box.width * left,
    y: box.y + box.height * top,
    width: box.width * (right - left),
    height: box.height * (bottom - top),
  };
}

export function styleOf({ x, y, width, height }: Box): CSSProperties {
  return { position: 'absolute', left: x, top: y, width, height };
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

export function narrowed(box: Box, widest: number): Box {
  return inset(box, Math.max(0, box.width - widest) / 2, 0);
}

export function lowRow({ tokens }: Cell, before: keyof typeof LOW_ROW): Box {
  return part(tokens, [0, 1], [1 - LOW_ROW[before], 1]);
}

function partsOf(box: Box, side: Side, corner: boolean, unit: number): Omit<Cell, 'box' | 'side' | 'corner'> {
  const whole = [0, 1];
  const standingOn = (ground: Box): Pick<Cell, 'ground' | 'buildings' | 'tokens'> => ({
    ground,
    buildings: inset(ground, 1.5 * unit),
    tokens: inset(ground, unit),
  });
  if (corner) {
    const name = part(box, whole, [0.8, 1]);
    return { name, price: name, ...standingOn(part(box, whole, [0, 0.8])) };
  }
  const across = side === 'top' || side === 'bottom';
  if (across || box.height >= MIN_HEIGHT_TO_STACK * unit) {
    const [head, foot] = [NAME_HEIGHT, NAME_HEIGHT + PRICE_HEIGHT].map(
      (depth) => (depth * unit) / box.height,
    );
    const strip = (from: number, to: number): Box =>
      part(box, whole, side === 'bottom' ? [1 - to, 1 - from] : [from, to]);
    return {
      name: strip(0, head),
      price: narrowed(strip(head, foot), MAX_PRICE_WIDTH * unit),
      ...standingOn(strip(foot, 1)),
    };
  }
  const outer = side === 'left' ? [0, 0.61] : [0.39, 1];
  const inner = side === 'left' ? [0.61, 1] : [0, 0.39];
  const head = Math.max(0.45, 1 - (1.25 * PRICE_HEIGHT * unit) / box.height);
  return {
    name: part(box, outer, [0, head]),
    price: part(box, outer, [head, 1]),
    ...standingOn(part(box, inner, whole)),
  };
}

/** Go is at the top left, and play runs clockwise. */
export function geometryOf(squareCount: number, { width, height }: Size): Geometry {
  const perSide = squareCount / 4;
  const unit = Math.min(width / SMALLEST.width, height / SMALLEST.height);
  const lines = (length: number, depth: number): number[] => {
    const between = Array.from(
      { length: perSide },
      (_, index) => depth + ((length - 2 * depth) * index) / (perSide - 1),
    );
    return [0, ...between, length].map(Math.round);
  };
  const xs = lines(width, Math.min(width * DEPTH.width, MAX_DEPTH.width * unit));
  const ys = lines(height, Math.min(height * DEPTH.height, MAX_DEPTH.height * unit));
  const boxOf = (left: number, top: number, right = left + 1, bottom = top + 1): Box => ({
    x: xs[left],
    y: ys[top],
    width: xs[right] - xs[left],
    height: ys[bottom] - ys[top],
  });
  const cells = Array.from({ length: squareCount }, (_, square): Cell => {
    const [turns, along] = [Math.floor(square / perSide), square % perSide];
    const back = perSide - along;
    const [column, row] = [
      [along, 0],
      [perSide, along],
      [back, perSide],
      [0, back],
    ][turns];
    const [box, side, corner] = [boxOf(column, row), SIDES[turns], along === 0];
    return { box, side, corner, ...partsOf(box, side, corner, unit) };
  });
  return { width, height, unit, cells, centre: boxOf(1, 1, perSide, perSide) };
}

export interface Spot {
  x: number;
  y: number;
  size: number;
}

/** From one piece to the next, as a share of their size. In a crowd, a piece has neighbours on several sides. */
const SPACING = { few: 0.62, crowd: 0.88, widest: 1.08 };
const CROWD = 4;

/** Centres and sizes for so many pieces, as large as a box allows. They stand in rows, and spread into any room left. */
export function spotsIn(box: Box, count: number, largest: number): Spot[] {
  const closest = count < CROWD ? SPACING.few : SPACING.crowd;
  const sizeWith = (columns: number): number =>
    Math.min(
      largest,
      box.width / (1 + (columns - 1) * closest),
      box.height / (1 + (Math.ceil(count / columns) - 1) * closest),
    );
  let columns = count;
  for (let fewer = count - 1; fewer >= 1; fewer--) if (sizeWith(fewer) > sizeWith(columns)) columns = fewer;
  const size = sizeWith(columns);
  const rows = Math.ceil(count / columns);
  const stepAlong = (length: number, pieces: number): number =>
    Math.min(size * SPACING.widest, (length - size) / Math.max(1, pieces - 1));
  const middle = centreOf(box);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: middle.x + ((index % columns) - (inRow - 1) / 2) * stepAlong(box.width, inRow),
      y: middle.y + (row - (rows - 1) / 2) * stepAlong(box.height, rows),
      size,
    };
  });
}
