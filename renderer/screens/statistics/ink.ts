import type { CSSProperties } from 'react';
import type { Seat } from '../../../app/shared/setup';
import { TOKEN_COLOURS } from '../../ui/art/colours';

/** Sets `--series` to a player's colour, lightened in the dark so that a thin line of it still shows. */
export function inkOf({ token }: Seat): CSSProperties {
  const colour = TOKEN_COLOURS[token];
  return { '--series': `light-dark(${colour}, oklch(from ${colour} 0.74 c h))` };
}
