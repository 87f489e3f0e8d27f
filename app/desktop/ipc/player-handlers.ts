import type { Handlers } from '../../shared/contract/messages';
import type { playerRequestSchemas } from '../../shared/contract/players';
import type { SaveServices } from './save-handlers';

export function playerHandlers({
  players,
  ledger,
}: SaveServices): Pick<Handlers, keyof typeof playerRequestSchemas> {
  return {
    'players:read': () => ({ household: players.household, credit: ledger.latest }),
    'players:hints': ({ id, hintsSeen }) =>
      players.changePlayer(id, (player) => (player.hintsSeen = hintsSeen)),
  };
}
