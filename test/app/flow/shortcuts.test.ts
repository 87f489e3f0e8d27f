import { sessionOf, TestGame } from '../../support/test-game';

const SKIP = { type: 'SKIP' };
const SKIP_TO_MY_TURN = { type: 'SKIP_TO_MY_TURN' };
const VISIT = [4, 6];

describe('"bid for me up to"', () => {
  function auction(players = [], options = {}) {
    const dice = [
      [1, 2],
      [1, 4],
    ];
    return new TestGame({ position: { players, dice }, ...options })
      .act('roll')
      .untilWaiting()
      .act('pass')
      .untilWaiting();
  }
  const upTo = (game, limit) =>
    game.send({ type: 'BID_UP_TO', prompt: game.view.prompt, limit }).untilWaiting();
  const bids = ({ log }) =>
    log.filter(({ type }) => type === 'bid').map(({ seat, amount }) => [seat, amount]);

  test('bids the least each time, and passes beyond the limit', () => {
    const game = upTo(upTo(auction(), 50), 100);
    expect(bids(game)).toEqual([
      [1, 30],
      [0, 40],
      [1, 50],
      [0, 60],
    ]);
    expect(game.view.table.owners[3]).toBe(0);
  });

  test('never bids more than the cash in hand', () => {
    const game = upTo(upTo(auction([{}, { cash: 45, deeds: { 'Hove Station': 0 } }]), 500), 500);
    expect([bids(game).at(-1), game.faults]).toEqual([[0, 40], []]);
  });

  test('stops the decision timer', () => {
    const game = auction([], { decisionSeconds: 15 }).wait(14_990);
    expect(bids(upTo(game, 50))).toEqual([[1, 30]]);
  });

  test('is shown, and can be stopped', () => {
    const game = upTo(auction(), 500);
    expect(game.view).toMatchObject({ asking: 0, bidLimits: [null, 500] });
    game.send({ type: 'STOP_BIDDING', seat: 1 }).act({ type: 'bid', amount: 40 }).untilWaiting();
    expect(game.view).toMatchObject({ asking: 1, bidLimits: [null, null] });
  });

  test('answers nothing but an auction, whatever a saved game says', () => {
    const session = { ...sessionOf({}), bidLimits: [50, 50] };
    const game = new TestGame({ session }).wait(10_000);
    expect([game.view.asking, game.actions, game.faults]).toEqual([session.game.table.turn, [], []]);
  });

  test('holds for one auction only', () => {
    const game = upTo(upTo(auction(), 50), 100);
    for (const action of ['end', 'roll', 'pass']) game.act(action).untilWaiting();
    expect(game.view).toMatchObject({ stage: 'AUCTION', asking: 0 });
  });
});

describe('a skip', () => {
  test('passes over the rest of one action, and no more', () => {
    const game = new TestGame({ position: { dice: [[1, 2]] } }).act('roll').send(SKIP);
    expect([game.view.stage, game.timers.time]).toEqual(['BUY', 0]);
    expect(game.act('buy').view.beat.ms).toBeGreaterThan(0);
  });

  test('stops at a card that a person must read, and what follows it is played', () => {
    const position = { players: [{ at: 5 }], dice: [[1, 2]], decks: { opportunity: [3] } };
    const game = new TestGame({ position }).act('roll').send(SKIP).send(SKIP);
    expect(game.view).toMatchObject({ stage: 'CARD_DISPLAY', beat: { held: true } });
    expect(game.dismiss().view.stage).toBe('MOVING');
  });
});

describe('"skip to my turn"', () => {
  const seats = ['normal', 'normal', 'person'];

  test('plays the computers at once, marks where, and then goes back to the chosen speed', () => {
    const game = new TestGame({ seats, position: { dice: [VISIT, VISIT, VISIT] } }).untilStage('MOVING');
    const [{ time }, skippedFrom] = [game.timers, game.log.length];
    game.send(SKIP_TO_MY_TURN).untilWaiting();
    expect(game.timers.time).toBe(time);
    expect(game.updates.at(-1).view).toMatchObject({ asking: 2, skipping: false, skippedFrom });
    expect(game.act('roll').view).toMatchObject({ stage: 'DICE_ANIMATION', skippedFrom: null });
  });

  test('stops for a question out of turn, and then goes on', () => {
    const position = { players: [{ cash: 10 }, { cash: 10 }], dice: [[1, 2], VISIT] };
    const game = new TestGame({ seats, position }).send(SKIP_TO_MY_TURN).untilWaiting();
    expect(game.view).toMatchObject({ stage: 'AUCTION', asking: 2, skipping: true });
    expect(game.act('pass').untilWaiting().view).toMatchObject({ stage: 'ROLL', skipping: false });
  });

  test('does nothing when it is my turn already', () => {
    expect(new TestGame().send(SKIP_TO_MY_TURN).act('roll').view.stage).toBe('DICE_ANIMATION');
  });

  test('can be stopped', () => {
    const game = new TestGame({ seats: ['easy', 'easy'] })
      .send(SKIP_TO_MY_TURN)
      .until(({ table }) => table.round > 2);
    expect(game.send({ type: 'STOP_SKIPPING' }).untilStage('DICE_ANIMATION').view.beat.ms).toBeGreaterThan(0);
  });

  test('ends with the game', () => {
    const game = new TestGame().act('retire').send(SKIP_TO_MY_TURN);
    expect(game.view).toMatchObject({ stage: 'GAME_OVER', skipping: false });
    expect(game.send(SKIP_TO_MY_TURN).view.skipping).toBe(false);
  });
});
