import {
  BANK,
  hotelStep,
  isDeed,
  isInGame,
  t,
  type Board,
  type Table,
} from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import type { Setup } from '../../app/shared/setup';
import { deedColour } from '../ui/art/colours';
import { ART, BUILDING_ART, PIECE_ART, TOKEN_ART } from '../ui/art/files';
import { Backdrop } from './Backdrop';
import { centreOf, geometryOf, inset, type Box, type Cell } from './geometry';
import { emblemOf } from './square-facts';
import './thumbnail.css';

const SIZE = { width: 760, height: 600 };
const TOKEN = 84;

/** All of a square but its name, for a badge large enough to see. */
function belowName({ price, ground }: Cell): Box {
  const [x, y] = [Math.min(price.x, ground.x), Math.min(price.y, ground.y)];
  const right = Math.max(price.x + price.width, ground.x + ground.width);
  const bottom = Math.max(price.y + price.height, ground.y + ground.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Here the badge fills the square, so its buildings move out on to the poster. */
function plotOf({ buildings, ground, side }: Cell): Box {
  const [x, y] = { top: [0, 1], bottom: [0, -1], left: [1, 0], right: [-1, 0] }[side];
  return { ...buildings, x: buildings.x + x * ground.width, y: buildings.y + y * ground.height };
}

function Corner({ board, square, box }: { board: Board; square: number; box: Box }): ReactNode {
  const emblem = emblemOf(board, square);
  return emblem && <image {...inset(box, 1.5)} href={ART[emblem]} />;
}

/** A board too small to read, and light enough for a long list: who holds what, and where they stand. */
export function Thumbnail({ table, setup }: { table: Table; setup: Pick<Setup, 'seats'> }): ReactNode {
  const { board, owners, players } = table;
  const { cells } = geometryOf(board.squares.length, SIZE);
  const sold = owners.filter((owner) => owner !== BANK).length;
  return (
    <div
      className="thumbnail"
      role="img"
      aria-label={t('The board, with {sold, plural, one {# of its deeds} other {# of its deeds}} sold', {
        sold,
      })}
    >
      <Backdrop board={board} />
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}>
        {cells.map((cell, square) => (
          <g key={square}>
            <rect {...cell.box} className="paper" />
            {cell.corner && <Corner board={board} square={square} box={cell.box} />}
            {isDeed(board.squares[square]) && <rect {...cell.name} fill={deedColour(board, square)} />}
            {owners[square] !== BANK && (
              <image
                {...belowName(cell)}
                href={TOKEN_ART[setup.seats[owners[square]].token]}
                opacity={table.mortgaged[square] ? 0.45 : 1}
              />
            )}
          </g>
        ))}
        {table.buildings.map(
          (step, square) =>
            step > 0 && (
              <g key={square}>
                <rect {...plotOf(cells[square])} className="lot" />
                <image
                  {...plotOf(cells[square])}
                  href={step === hotelStep(table) ? BUILDING_ART.hotel : BUILDING_ART.houses[step - 1]}
                />
              </g>
            ),
        )}
        {players.map((player, seat) => {
          const { x, y } = centreOf(cells[player.at].box);
          const nudge =
            16 * players.slice(0, seat).filter((other) => other.at === player.at && isInGame(other)).length;
          const place = { x: x - TOKEN / 2 + nudge, y: y - TOKEN / 2, width: TOKEN, height: TOKEN };
          return (
            isInGame(player) && <image key={seat} href={PIECE_ART[setup.seats[seat].token]} {...place} />
          );
        })}
      </svg>
    </div>
  );
}
