import { createGame, describeEvent, explainRefusal, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { TurningPoints } from '@property-tycoon/engine/analysis';
import { describeTurningPoint } from '../../../app/shared/words/turning-points';
import { isolated } from '../../../engine/src/words/phrases';

const { table } = createGame({
  board: STANDARD_BOARD,
  rules: PRESETS.tycoon,
  names: ['Ann', 'שרה'],
  seed: 1,
});
const SARAH = '\u2068שרה\u2069';
const rent = { type: 'paid', from: 0, to: 1, amount: 1700, reason: 'rent', square: 1 };

test.each(['Ann', 'Zoë', '美咲', '🎩 7'])('%s is left as it is', (name) => {
  expect(isolated(name)).toBe(name);
});

test('a name cannot end its own isolation', () => {
  expect(isolated('a\u2069\u202eb')).toBe('\u2068a\u202eb\u2069');
});

test('a right-to-left name is isolated once in the log, in refusals and in turning points', () => {
  const points = new TurningPoints();
  points.see(table, 1, [rent]);
  expect(describeEvent(table, rent)).toContain(`Ann pays ${SARAH} £1,700 rent`);
  expect(describeTurningPoint(table.board, points.all[0])).toContain(`Ann pays ${SARAH} £1,700 rent`);
  expect(explainRefusal(table, { code: 'notLapped', seat: 1 })).toContain(`${SARAH} must`);
});

test("so is a square's", () => {
  const squares = table.board.squares.with(1, { ...table.board.squares[1], name: 'دبي' });
  expect(describeEvent({ ...table, board: { ...table.board, squares } }, rent)).toContain(
    'for \u2068دبي\u2069.',
  );
});
