import { TestGame } from '../../support/test-game';

/** A game whose computer answers only when the test says so. */
function thinkingGame(options = {}) {
  const thoughts = [];
  const think = (question, onOutcome) => {
    const thought = { question, stopped: false, onOutcome };
    thought.answer = (action) => onOutcome({ thought: { action, mind: question.mind } });
    thoughts.push(thought);
    return () => (thought.stopped = true);
  };
  return { game: new TestGame({ seats: ['hard', 'person'], think, ...options }), thoughts };
}

test('a computer is given the table and its mind, and nothing of the dice', () => {
  const { question } = thinkingGame().thoughts[0];
  expect(Object.keys(question).sort()).toEqual(['context', 'mind', 'table']);
  expect(JSON.stringify(question.table)).not.toMatch(/random|scriptedDice/);
});

test.each([
  ['throws', (thought) => thought.onOutcome({ error: new Error('Lost in thought') }), /Lost in thought/],
  ['makes a refused move', (thought) => thought.answer({ type: 'buy' }), /"buy", which was refused/],
  ['calls time', (thought) => thought.answer({ type: 'time' }), /"time", which was refused/],
  ['never answers', (_, game) => game.wait(4900), /too long/],
])('a safe move is made for a computer that %s', (_, fail, cause) => {
  const { game, thoughts } = thinkingGame();
  fail(thoughts[0], game);
  expect(game.wait(200).actions).toEqual(['roll']);
  expect([game.faults.map(String), thoughts[0].stopped]).toEqual([[expect.stringMatching(cause)], true]);
});

test('a safe move is made when no thread can be started', () => {
  const think = () => {
    throw new Error('Out of threads');
  };
  const game = new TestGame({ seats: ['hard', 'person'], think }).wait(40);
  expect([game.actions, game.faults.length]).toEqual([['roll'], 1]);
});

test.each(['normal', 'instant'])(
  'a thought that ends in a pause waits for the game to resume, at %s',
  (speed) => {
    const { game, thoughts } = thinkingGame({ speed });
    game.send({ type: 'PAUSE' }).wait(60_000);
    thoughts[0].answer({ type: 'roll' });
    expect(game.wait(60_000).actions).toEqual([]);
    expect([game.send({ type: 'RESUME' }).wait(200).actions, game.faults]).toEqual([['roll'], []]);
  },
);

test('leaving stops the thought, and a late answer changes nothing', () => {
  const { game, thoughts } = thinkingGame();
  game.running.stop();
  thoughts[0].answer({ type: 'roll' });
  expect([game.wait(60_000).actions, game.faults, thoughts[0].stopped]).toEqual([[], [], true]);
});

test('a cheer in the middle of a thought is not forgotten', () => {
  const { game, thoughts } = thinkingGame();
  game.send({ type: 'REACT', seat: 0, gesture: 'cheer' });
  thoughts[1].answer({ type: 'roll' });
  expect([thoughts[0].stopped, game.wait(200).view.moods[0]]).toEqual([true, 'happy']);
});
