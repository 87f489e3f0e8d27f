import type { Size } from '../ui/controls/use-size';

export interface Box extends Size {
  x: number;
  y: number;
}

export type Side = 'top' | 'right' | 'bottom' | 'left';

/** Where the parts of one square go. Tokens have a place of their own, so they never cover a name or a price. */
export interface Cell {
  box: Box;
  side: Side;
  corner: boolean;
  name: Box;
  buildings: Box;
  price: Box;
  tokens: Box;
  emblem: Box;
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
const DEPTH: Size = { width: 0.152, height: 0.157 };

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

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

function partsOf(box: Box, side: Side, corner: boolean, unit: number): Omit<Cell, 'box' | 'side' | 'corner'> {
  const across = [0, 1];
  if (corner) {
    const picture = part(box, across, [0.08, 0.74]);
    const name = part(box, across, [0.76, 1]);
    return { name, tokens: picture, emblem: box, buildings: picture, price: name };
  }
  const strip = (16 * unit) / box.height;
  if (side === 'top' || side === 'bottom' || strip < 0.22) {
    const head = (30 * unit) / box.height;
    return {
      name: part(box, across, [0, head]),
      buildings: part(box, across, [head, head + strip]),
      tokens: part(box, across, [head + strip, 1 - strip * 1.12]),
      emblem: part(box, across, [head, 1 - strip]),
      price: part(box, across, [1 - strip, 1]),
    };
  }
  const head = Math.min(0.4, strip * 1.08);
  const foot = 1 - Math.min(strip, (1 - head) / 2 + 0.02);
  const [outer, inner] =
    side === 'left'
      ? [
          [0, 0.55],
          [0.55, 1],
        ]
      : [
          [0.45, 1],
          [0, 0.45],
        ];
  const tokens = part(box, inner, [head, 1]);
  return {
    name: part(box, across, [0, head]),
    buildings: part(box, outer, [head, foot]),
    price: part(box, outer, [foot, 1]),
    tokens,
    emblem: tokens,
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
  const xs = lines(width, Math.min(width * DEPTH.width, 125 * unit));
  const ys = lines(height, Math.min(height * DEPTH.height, 100 * unit));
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

/** Centres and sizes for so many tokens in a box, as large as they can be without touching. */
export function spotsIn(box: Box, count: number, largest: number): Spot[] {
  const sizeWith = (columns: number): number =>
    Math.min(largest, box.width / columns, box.height / Math.ceil(count / columns));
  let columns = count;
  for (let fewer = count - 1; fewer >= 1; fewer--) if (sizeWith(fewer) > sizeWith(columns)) columns = fewer;
  const size = sizeWith(columns);
  const rows = Math.ceil(count / columns);
  const middle = centreOf(box);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: middle.x + ((index % columns) - (inRow - 1) / 2) * size,
      y: middle.y + (row - (rows - 1) / 2) * size,
      size,
    };
  });
}
