import { EVENTS_REMEMBERED } from '@property-tycoon/engine/analysis';
import { coached } from '../../../app/shared/coaching';

test('the coach is told the latest events and no more, whatever else is in the log', () => {
  const events = Array.from({ length: 2 * EVENTS_REMEMBERED }, (_, amount) => ({
    type: 'bid',
    seat: 0,
    amount,
  }));
  const log = events.flatMap((event) => [{ type: 'acted' }, event, { type: 'aside' }]);
  expect(coached({}, log).events).toEqual(events.slice(-EVENTS_REMEMBERED));
});
