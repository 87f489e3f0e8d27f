import type { ReactNode } from 'react';
import type { Token } from '../../../app/shared/setup';
import './art.css';
import { TOKEN_ART } from './files';

/** A player's badge in a line of text. It always stands beside their name, so it is not read out. */
export function TokenBadge({ token }: { token: Token }): ReactNode {
  return <img className="token-badge" src={TOKEN_ART[token]} alt="" />;
}
