import { logLines } from '../../../app/shared/log-lines';
import { grouped } from '../../../renderer/game/table/log-groups';
import { sessionOf } from '../../support/test-game';

const { game, setup } = sessionOf();
const OPEN_AUCTION = [
  { type: 'auctionOpened', square: 1 },
  { type: 'bid', seat: 0, square: 1, amount: 10 },
];
const typesOf = (log) => grouped(logLines(game.table, setup.seats, log)).map(({ entry }) => entry.type);

test('an auction whose end was lost does not fold away the turns after it', () => {
  const later = [
    { type: 'lost' },
    { type: 'turnStarted', seat: 1, round: 4 },
    { type: 'rolled', seat: 1, dice: [1, 2] },
  ];
  expect(typesOf([...OPEN_AUCTION, ...later])).toEqual(['bid', 'lost', 'turnStarted', 'rolled']);
});
