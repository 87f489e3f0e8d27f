import { PLAIN_ACTIONS } from '@property-tycoon/engine/rules';
import { dispatch } from '../../../app/desktop/ipc/dispatch';
import { gameMachine } from '../../../app/flow/machine';
import { TestGame } from '../../support/test-game';
import { STAGES } from './stages';

function intentsAt(prompt) {
  return {
    ...Object.fromEntries(PLAIN_ACTIONS.map((type) => [type, { type: 'ACT', prompt, actions: [{ type }] }])),
    bid: { type: 'ACT', prompt, actions: [{ type: 'bid', amount: 50 }] },
    BID_UP_TO: { type: 'BID_UP_TO', prompt, limit: 80 },
    DISMISS: { type: 'DISMISS', prompt },
    SKIP: { type: 'SKIP' },
    RESUME: { type: 'RESUME' },
  };
}

function changes(game, intent) {
  const [session, told] = [game.running.session, game.updates.length];
  game.send(intent);
  return game.running.session !== session || game.updates.length !== told;
}

test('there is a moment for every stage of the machine', () => {
  const stages = [
    ...Object.keys(gameMachine.states.flow.states.PLAYING.states),
    'POPUP_DISPLAY',
    'GAME_OVER',
  ].filter((stage) => stage !== 'interrupted');
  expect(Object.keys(STAGES).sort()).toEqual(stages.sort());
});

describe.each(Object.entries(STAGES))('%s', (stage, { reach, takes }) => {
  test('takes its own intents and no others', () => {
    const { view } = reach();
    expect(view.stage).toBe(stage);
    const taken = Object.entries(intentsAt(view.prompt)).filter(([, intent]) => changes(reach(), intent));
    expect(taken.map(([name]) => name).sort()).toEqual(takes.toSorted());
  });

  test('takes no answer to an earlier or a later prompt', () => {
    const game = reach();
    const { prompt } = game.view;
    const stale = [prompt - 1, prompt + 1].flatMap((other) => Object.values(intentsAt(other)));
    expect(stale.filter((intent) => 'prompt' in intent && changes(game, intent))).toEqual([]);
  });

  test('takes nothing but RESUME while paused', () => {
    const game = reach().send({ type: 'PAUSE' });
    const intents = { skipAll: { type: 'SKIP_TO_MY_TURN' }, ...intentsAt(game.view.prompt) };
    const taken = Object.keys(intents).filter((name) => changes(game, intents[name]));
    expect(taken).toEqual(stage === 'GAME_OVER' ? [] : ['RESUME']);
  });
});

describe('a doubled intent', () => {
  test('does not roll again after a double', () => {
    const game = new TestGame({ speed: 'instant', position: { dice: [[5, 5]] } });
    const roll = intentsAt(game.view.prompt).roll;
    game.send(roll).send(roll);
    expect([game.view.stage, game.actions]).toEqual(['ROLL', ['roll']]);
  });

  test("does not answer the next player's question", () => {
    const game = new TestGame({ speed: 'instant', position: { dice: [[1, 2]] } }).act('roll');
    const pass = intentsAt(game.view.prompt).pass;
    game.send(pass).send(pass);
    expect([game.view.stage, game.view.asking, game.actions]).toEqual(['AUCTION', 1, ['roll', 'pass']]);
  });

  test('does not dismiss the rent that follows a card', () => {
    const players = [{ at: 5 }, { deeds: { 'Turing Heights': 0 } }];
    const position = { players, dice: [[1, 2]], decks: { opportunity: [3] } };
    const game = new TestGame({ speed: 'instant', position }).act('roll');
    const dismiss = intentsAt(game.view.prompt).DISMISS;
    game.send(dismiss).send(dismiss);
    expect(game.view.beat).toMatchObject({ held: true, event: { reason: 'rent' } });
  });
});

describe('several actions in one intent', () => {
  const position = { players: [{ cash: 10, deeds: { 'Hove Station': 0 } }], dice: [[1, 2]] };
  const mortgage = { type: 'mortgage', square: 15 };
  const atBuy = () => new TestGame({ position }).act('roll').untilWaiting();

  test('may raise cash and then answer', () => {
    expect(atBuy().act(mortgage, 'buy').actions).toEqual(['roll', 'mortgage', 'buy']);
  });

  test.each([
    ['one is refused', [mortgage, mortgage, 'buy']],
    ['a second answer would be for someone else', ['pass', 'pass']],
    ['work on the estate follows the answer', ['pass', mortgage]],
  ])('are all refused if %s', (_, actions) => {
    expect(atBuy().act(...actions).actions).toEqual(['roll']);
  });
});

test.each([
  ['nothing', undefined],
  ['an unknown type', { type: 'WIN' }],
  ["the machine's own event", { type: 'ROLL', by: 'computer', actions: [{ type: 'roll' }] }],
  ['no actions', { type: 'ACT', prompt: 0, actions: [] }],
  ['no prompt', { type: 'ACT', actions: [{ type: 'roll' }] }],
  ['chosen dice', { type: 'ACT', prompt: 0, actions: [{ type: 'roll', dice: [6, 6] }] }],
  ['a bid of pence', { type: 'ACT', prompt: 0, actions: [{ type: 'bid', amount: 10.5 }] }],
  ['a negative square', { type: 'ACT', prompt: 0, actions: [{ type: 'build', square: -1 }] }],
  ['an endless limit', { type: 'BID_UP_TO', prompt: 0, limit: Infinity }],
])('a malformed intent never reaches the game: %s', async (_, intent) => {
  const [handle, onFault] = [jest.fn(), jest.fn()];
  const reply = await dispatch({ 'game:intent': handle }, onFault, 'game:intent', { gameId: 'game', intent });
  expect(reply.error).toMatch(/intent/);
  expect([handle.mock.calls, onFault.mock.calls]).toEqual([[], []]);
});

test('a well-formed intent about a square or a seat that does not exist changes nothing', () => {
  const game = new TestGame({ seats: ['person', 'easy'] });
  const nothing = { deeds: [], cash: 0 };
  const intents = [
    { type: 'build', square: 999 },
    { type: 'mortgage', square: 999 },
    { type: 'offer', to: 9, give: { deeds: [1], cash: 0 }, get: nothing },
    { type: 'offer', to: 1, give: { deeds: [999], cash: 0 }, get: nothing },
  ].map((action) => ({ type: 'ACT', prompt: 0, actions: [action] }));
  intents.push({ type: 'REACT', seat: 9, gesture: 'cheer' }, { type: 'REACT', seat: 0, gesture: 'cheer' });
  expect(intents.filter((intent) => changes(game, intent))).toEqual([]);
  expect(game.faults).toEqual([]);
});
