import type { ReactNode } from 'react';
import type { Token } from '../../../app/shared/setup';
import { PIECE_ART } from './files';
import './piece.css';

/** A player's piece as it stands on the board, sized by the lettering around it. Like a badge, it is not read out. */
export function Piece({ token }: { token: Token }): ReactNode {
  return <img className="token-piece" src={PIECE_ART[token]} alt="" />;
}
