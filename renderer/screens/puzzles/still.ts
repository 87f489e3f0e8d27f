// A puzzle is shown on the real table, but is no game: nothing is started, saved or left for it.

import type { Table } from '@property-tycoon/engine';
import { CHARACTERS } from '@property-tycoon/engine/computer';
import type { Player } from '../../../app/shared/players/household';
import { seatFor } from '../../../app/shared/players/players';
import { scatter } from '../../../app/shared/puzzles/progress';
import type { Puzzle } from '../../../app/shared/puzzles/puzzle';
import { isSameName, TOKENS, type Seat, type Setup } from '../../../app/shared/setup';
import { VOICES } from '../../../app/shared/words/remarks';
import type { ShownGame } from '../../state/game';

/** The player, among some of the cast. They are Experts, since that is how the answers were played out. */
export function setupFor({ id, table }: Puzzle, player: Player): Setup {
  const cast = CHARACTERS.filter((character) => !isSameName(VOICES[character].name, player.name)).sort(
    (one, other) => scatter(one + id) - scatter(other + id),
  );
  const own = table.decision.seat ?? 0;
  const seats = table.players.map((_, seat): Seat => {
    if (seat === own) return seatFor(player, TOKENS[0]);
    const rival = seat < own ? seat : seat - 1;
    const character = cast[rival];
    return { name: VOICES[character].name, token: TOKENS[rival + 1], playedBy: 'expert', character };
  });
  return { seats, rules: table.rules, minutes: null, decisionSeconds: 0, moods: false, takeBacks: false };
}

/** With nobody `asking`, the table offers no way to act. */
export function stillGame(table: Table, setup: Setup, seat: number, asking: number | null = null): ShownGame {
  const none = setup.seats.map(() => null);
  return {
    view: {
      id: 'still',
      setup,
      stage: 'DEVELOPMENT',
      finished: false,
      table,
      opener: 0,
      auction: null,
      card: null,
      beat: null,
      asking,
      awaited: seat,
      handoverMs: null,
      turnEndsInMs: null,
      news: null,
      takeBack: null,
      bidLimits: none,
      prompt: 0,
      paused: false,
      stuck: false,
      gameMsLeft: null,
      decisionMsLeft: null,
      moods: none,
      quote: null,
      manners: none,
      skipping: false,
      skippedFrom: null,
      seed: null,
    },
    log: [],
    fresh: [],
    receivedAt: 0,
  };
}
