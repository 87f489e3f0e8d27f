import { BANK, isDeed, isInGame, type Table } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import type { Setup } from '../../app/shared/setup';
import { deedColour, TOKEN_COLOURS } from '../ui/art/colours';
import { TOKEN_ART } from '../ui/art/files';
import { Poster } from '../ui/art/Poster';
import { centreOf, geometryOf, part, type Box, type Cell } from './geometry';
import './thumbnail.css';

const SIZE = { width: 760, height: 600 };
const TOKEN = 84;
const BAND = 0.3;

/** The strip of a square that faces the middle of the board. */
function bandOf({ box, side }: Cell): Box {
  const [whole, near, far] = [
    [0, 1],
    [0, BAND],
    [1 - BAND, 1],
  ];
  const parts = { top: [whole, far], bottom: [whole, near], left: [far, whole], right: [near, whole] };
  return part(box, parts[side][0], parts[side][1]);
}

/** A board too small to read, and light enough for a long list: who holds what, and where they stand. */
export function Thumbnail({ table, setup }: { table: Table; setup: Pick<Setup, 'seats'> }): ReactNode {
  const { board, owners, players } = table;
  const { cells } = geometryOf(board.squares.length, SIZE);
  const sold = owners.filter((owner) => owner !== BANK).length;
  return (
    <div className="thumbnail" role="img" aria-label={`The board, with ${sold} of its deeds sold`}>
      <Poster />
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}>
        {cells.map((cell, square) => (
          <g key={square}>
            <rect {...cell.box} className="square" />
            {owners[square] !== BANK && (
              <rect
                {...cell.box}
                fill={TOKEN_COLOURS[setup.seats[owners[square]].token]}
                fillOpacity={table.mortgaged[square] ? 0.35 : 0.9}
              />
            )}
            {isDeed(board.squares[square]) && <rect {...bandOf(cell)} fill={deedColour(board, square)} />}
          </g>
        ))}
        {players.map((player, seat) => {
          const { x, y } = centreOf(cells[player.at].box);
          const nudge =
            16 * players.slice(0, seat).filter((other) => other.at === player.at && isInGame(other)).length;
          const place = { x: x - TOKEN / 2 + nudge, y: y - TOKEN / 2, width: TOKEN, height: TOKEN };
          return (
            isInGame(player) && <image key={seat} href={TOKEN_ART[setup.seats[seat].token]} {...place} />
          );
        })}
      </svg>
    </div>
  );
}
