import type { ReactNode } from 'react';
import { phrase, type Phrase } from '../../../app/shared/language';
import type { Seat, Token } from '../../../app/shared/setup';
import './art.css';
import { PIECE_ART, TOKEN_ART } from './files';

export const TOKEN_NAMES: Record<Token, Phrase> = {
  boot: phrase('Boot', 'token'),
  smartphone: phrase('Smartphone', 'token'),
  ship: phrase('Ship', 'token'),
  hatstand: phrase('Hatstand', 'token'),
  cat: phrase('Cat', 'token'),
  iron: phrase('Iron', 'token'),
  bucket: phrase('Bucket', 'token'),
  engine: phrase('Engine', 'token'),
  biplane: phrase('Biplane', 'token'),
};

/** A player's badge in a line of text. It always stands beside their name, so it is not read out. */
export function TokenBadge({ token }: { token: Token }): ReactNode {
  return <img className="token-badge" src={TOKEN_ART[token]} alt="" />;
}

/** A player's piece as it stands on the board, sized by the lettering around it. Like a badge, it is not read out. */
export function Piece({ token }: { token: Token }): ReactNode {
  return <img className="token-piece" src={PIECE_ART[token]} alt="" />;
}

/** A player of a game that need not be the one on the table. */
export function SeatName({ seat }: { seat: Seat }): ReactNode {
  return (
    <span>
      <TokenBadge token={seat.token} /> <bdi>{seat.name}</bdi>
    </span>
  );
}
