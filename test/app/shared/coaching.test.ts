import { stepInPlace } from '@property-tycoon/engine/rules';
import { refusedOffers } from '../../../app/shared/coaching';
import { held, offerToBob, ORANGE, position } from '../../engine/computer/table';

test('the coach is told of offers that were rejected or countered, and of no others', () => {
  const game = position([{}, { deeds: held(ORANGE) }], { decision: { kind: 'end' } });
  const bid = (cash) => offerToBob([cash], [ORANGE[0]]);
  const counter = { type: 'offer', to: 0, give: bid(500).get, get: bid(500).give };
  const log = [];
  for (const action of [
    bid(200),
    { type: 'reject' },
    bid(300),
    counter,
    { type: 'reject' },
    bid(400),
    { type: 'accept' },
  ])
    expect(stepInPlace({ ...game, emit: (event) => log.push(event) }, action)).toBeNull();
  expect(refusedOffers(log, 0).map(({ give }) => give.cash)).toEqual([200, 300]);
});
