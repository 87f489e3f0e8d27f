import { BANK, hasMonopoly, type Board, type Table } from '@property-tycoon/engine';
import { rentWaiver } from '@property-tycoon/engine/rules';
import { memo, type ReactNode } from 'react';
import type { Token } from '../../app/shared/setup';
import { useAppearance } from '../state/appearance';
import { PALETTES } from '../ui/art/colours';
import { useImages } from '../ui/art/images';
import { Canvas } from './canvas';
import type { Geometry } from './geometry';
import { dangersOf, keepsFrontage, rentNow } from './square-facts';
import { SquareFace, type SquareFaceProps } from './SquareFace';

export interface Position {
  table: Table;
  /** By seat. */
  tokens: Token[];
}

/** What a layer over the ring of squares is drawn from. */
export interface LayerProps {
  table: Table;
  geometry: Geometry;
}

function holdingOf({ table, tokens }: Position, index: number): Partial<SquareFaceProps> {
  if (table.owners[index] === BANK) return {};
  return {
    owner: tokens[table.owners[index]],
    rent: rentWaiver(table, index) ? undefined : rentNow(table, index),
    mortgaged: table.mortgaged[index],
    wholeGroup: hasMonopoly(table, index),
    built: table.buildings[index] > 0,
    builtOver: !keepsFrontage(table, index),
  };
}

interface SquaresProps {
  board: Board;
  geometry: Geometry;
  position?: Position;
}

function looksOf({ position }: SquaresProps): string {
  if (!position) return '';
  const { owners, buildings, mortgaged, players } = position.table;
  return String([owners, buildings, mortgaged, position.tokens, players.map(({ status }) => status)]);
}

/** The ring of squares. It is drawn again only when a deed changes, and never for a moving token. */
export const Squares = memo(
  function Squares({ board, geometry, position }: SquaresProps): ReactNode {
    const images = useImages();
    const palette = PALETTES[useAppearance(({ dark }) => dark) ? 'dark' : 'light'];
    const dangers = position ? dangersOf(position.table) : [];
    return (
      <Canvas width={geometry.width} height={geometry.height}>
        {geometry.cells.map((cell, index) => (
          <SquareFace
            key={index}
            {...{ board, index, cell, palette, images }}
            unit={geometry.unit}
            danger={dangers[index]}
            {...(position && holdingOf(position, index))}
          />
        ))}
      </Canvas>
    );
  },
  (one, other) =>
    one.board === other.board && one.geometry === other.geometry && looksOf(one) === looksOf(other),
);
