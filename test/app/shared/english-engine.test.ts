import { checkBoard, describeEvent, explainRefusal, STANDARD_BOARD } from '@property-tycoon/engine';
import { advise } from '@property-tycoon/engine/computer';
import { adviceIn } from '../../../app/shared/coaching';
import { ENGLISH, speak } from '../../../app/shared/language';
import * as inGame from '../../../app/shared/words/phrases';
import { describeRemark } from '../../../app/shared/words/remarks';
import { readCatalogue } from '../../../build/languages/catalogues';
import { held, moveOf, offerToBob, ORANGE, position, take } from '../../engine/computer/table';

beforeAll(() => speak(readCatalogue('de')));
afterAll(() => speak(ENGLISH));

const { table } = position([]);
const bid = { type: 'bid', seat: 0, amount: 1200 };
const tooLow = { code: 'bidTooLow', least: 1200 };

describe('while the game speaks German, the engine’s documented functions speak English', () => {
  test('in the log and in refusals, even when passed to `map`', () => {
    expect([bid].map(describeEvent.bind(null, table))).toEqual(['Ann bids £1,200.']);
    expect([tooLow].map(explainRefusal.bind(null, table))).toEqual(['The least bid is £1,200.']);
    expect(inGame.describeEvent(table, bid)).toBe('Ann bietet 1.200\u00a0£.');
    expect(inGame.explainRefusal(table, tooLow)).toMatch(/gebot .*1\.200\s£/i);
  });

  test('in advice', () => {
    const { table } = position([], { decision: { kind: 'buy', square: 1 } });
    const setup = { seats: table.players.map(() => ({ playedBy: 'hard' })) };
    expect(advise(table).reason).toMatch(/£\d+ to you\. Your chance of winning is .*\d%/);
    expect(adviceIn({ view: { asking: 0, table, setup }, events: [] }).reason).toMatch(/chance .*\d\u00a0%/);
  });

  test('in a computer’s reasons', () => {
    const game = position([{}, { deeds: held([ORANGE[0]]) }], { decision: { kind: 'end' } });
    take(game, offerToBob([1200], [ORANGE[0]]));
    const { reason, remark } = moveOf('normal', game);
    expect(reason).toBe('Done: that is a fair price.');
    expect(describeRemark(game.table, remark)).toMatch(/^Abgemacht/);
  });

  test('in errors', () => {
    const squares = STANDARD_BOARD.squares.slice(0, 39);
    expect(() => checkBoard({ ...STANDARD_BOARD, squares })).toThrow(
      'in a multiple of four, but this has 39',
    );
  });
});
