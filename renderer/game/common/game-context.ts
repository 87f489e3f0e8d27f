import { createContext, use } from 'react';
import type { GameView } from '../../../app/shared/view';
import type { ShownGame } from '../../state/game';

export const GameContext = createContext<ShownGame | null>(null);

/** Right-to-left letters, and the marks that turn text round. */
const TURNS_TEXT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** Left bare, such a name changes places with the sum after it: "Ann pays £8 NAME". */
function isolated(name: string): string {
  return TURNS_TEXT.test(name) ? `\u2068${name}\u2069` : name;
}

const readable = new WeakMap<ShownGame, ShownGame>();

function withNamesIsolated(game: ShownGame): ShownGame {
  const { view } = game;
  const players = view.table.players.map((player) => ({ ...player, name: isolated(player.name) }));
  return { ...game, view: { ...view, table: { ...view.table, players } } };
}

/** The game on the table, with names that are safe to put in any sentence. */
export function useGame(): ShownGame {
  const game = use(GameContext);
  if (!game) throw new Error('There is no game on the table.');
  const shown = readable.get(game) ?? withNamesIsolated(game);
  readable.set(game, shown);
  return shown;
}

/** The people who are still playing. */
export function peopleIn({ setup, table }: GameView): number[] {
  return setup.seats.flatMap(({ playedBy }, seat) =>
    playedBy === 'person' && !table.departed.includes(seat) ? [seat] : [],
  );
}
