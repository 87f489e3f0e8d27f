import { saveText } from '../../../app/saves/format';
import { parseSave } from '../../../app/saves/read';
import { faceAt } from '../../../app/shared/cast';
import { describeSeatChange, seatChangesIn, seatsAt } from '../../../app/shared/seat-changes';
import { saveOf } from '../../support/saves';
import { TestGame } from '../../support/test-game';

test('a portrait chosen in mid-game is logged and saved, and leaves with its person', () => {
  const game = new TestGame().untilWaiting();
  const sit = (occupant) =>
    game.send({ type: 'CHANGE_SEAT', seat: 1, occupant: { name: 'Bob', ...occupant } });
  sit({ playedBy: 'person', portrait: 'skipper' });
  sit({ playedBy: 'easy', character: 'pip', portrait: 'skipper' });
  const { setup, log } = parseSave('game', Buffer.from(saveText(saveOf(game.kept))), 'game').session;
  const changes = seatChangesIn(log);
  expect(describeSeatChange(changes[0])).toBe('Bob has a new portrait.');
  const places = [...changes.map((change) => log.indexOf(change)), log.length];
  expect(places.map((place) => faceAt(seatsAt(setup.seats, log, place), 1))).toEqual([
    null,
    'skipper',
    'pip',
  ]);
  expect(setup.seats[1]).not.toHaveProperty('portrait');
});
