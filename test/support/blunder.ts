import { after, allShown, saveOf } from './saves';
import { sessionOf, setupOf } from './test-game';

/** A game in which Ann, who is `player`, has just sold Bob the last street of a group for a song. He is to roll. */
export function blunderBy(player, { board, rules = 'tycoon' } = {}) {
  const setup = setupOf({ names: ['Bob', 'Ann'] });
  if (player) setup.seats[1].player = player;
  const players = [
    { cash: 1500, deeds: { 'Bishop Drive': 0, 'Dunham Street': 0 } },
    { cash: 1500, deeds: { 'Broyles Lane': 0, 'Hove Station': 0 } },
  ];
  const offer = { type: 'offer', to: 1, give: { deeds: [], cash: 20 }, get: { deeds: [19], cash: 0 } };
  const session = sessionOf({ setup, board, position: { rules, players } });
  return saveOf(allShown(after(after(session, offer), { type: 'accept' })));
}
