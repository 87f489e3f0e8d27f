import { MAX_PATIENCE } from '@property-tycoon/engine/cast';
import { characterAt } from '../../../app/shared/cast';
import { latestRemark } from '../../../app/shared/log';
import { at, GREEN, held, offerToBob, ORANGE } from '../../engine/computer/table';
import { sessionOf, setupOf, TestGame } from '../../support/test-game';

const seats = ['person', 'normal'];
const sale = () =>
  new TestGame({
    seats,
    position: { players: [{ cash: 3000 }, { deeds: held([GREEN[0]]) }] },
  }).untilWaiting();
const ask = (game, offer = offerToBob([], [GREEN[0]])) =>
  game.send({ type: 'ASK_PRICE', prompt: game.view.prompt, offer });
const asidesIn = ({ log }) => log.filter(({ type }) => type === 'aside');
const patienceIn = (game) => game.view.manners[1].patience[0];

test('a price is asked for, and an offer of it is accepted at no further cost in patience', () => {
  const game = ask(sale());
  const { give, get } = game.view.quote.offer;
  expect(game.view.quote.remark).toEqual({ code: 'ask', amount: give.cash, line: 0 });
  game.act({ type: 'offer', to: 1, give, get }).untilWaiting();
  expect(game.view.table.owners[at(GREEN[0])]).toBe(0);
  expect([latestRemark(game.log), game.view.quote, patienceIn(game)]).toEqual([
    { code: 'accept', line: 1 },
    null,
    MAX_PATIENCE - 1,
  ]);
});

test('taking back an offer that was accepted does not give the patience back', () => {
  const game = sale()
    .act(offerToBob([2000], [GREEN[0]]))
    .untilWaiting()
    .dismiss();
  game.send({ type: 'TAKE_BACK' }).untilWaiting();
  expect([game.view.table.owners[at(GREEN[0])], patienceIn(game)]).toEqual([1, MAX_PATIENCE - 1]);
});

test('a price does not outlast a take-back', () => {
  const position = { players: [{ cash: 3000, deeds: held([ORANGE[0]]) }, { deeds: held([GREEN[0]]) }] };
  const game = ask(new TestGame({ seats, position }).act({ type: 'mortgage', square: at(ORANGE[0]) }));
  expect(game.view.quote.isPriced).toBe(true);
  expect(game.send({ type: 'TAKE_BACK' }).view.quote).toBeNull();
});

test('a gesture is answered at once, while a move is being shown', () => {
  const game = new TestGame({ seats }).act('roll').send({ type: 'REACT', seat: 1, gesture: 'taunt' });
  expect([game.view.stage, asidesIn(game).length]).toEqual(['DICE_ANIMATION', 1]);
});

test.each([
  ['a deed that is not theirs', offerToBob([], [GREEN[1]])],
  ['a square that there is not', { ...offerToBob([], []), get: { deeds: [99], cash: 0 } }],
  ['nothing', offerToBob([], [])],
  ['a person', { ...offerToBob([], [GREEN[0]]), to: 0 }],
  ['a seat that there is not', { ...offerToBob([], [GREEN[0]]), to: 5 }],
])('a question about %s is ignored', (_, offer) => {
  const game = ask(sale(), offer);
  expect([game.view.quote, patienceIn(game), game.faults]).toEqual([null, MAX_PATIENCE, []]);
});

test('a gesture is answered once, and is then spent until the next round', () => {
  const game = sale().send({ type: 'REACT', seat: 1, gesture: 'cheer' });
  game.send({ type: 'REACT', seat: 1, gesture: 'taunt' });
  expect(asidesIn(game)).toMatchObject([{ seat: 1, remark: { code: 'cheered' } }]);
  expect(game.view.moods).toEqual([null, 'happy']);
  expect(game.view.manners[1].heedsGesture).toBe(false);
  expect(game.playUntil(({ table }) => table.round === 2).view.manners[1].heedsGesture).toBe(true);
});

test('an aside is not heard before its cause is shown', () => {
  const position = { players: [{ at: 14 }, { deeds: held(ORANGE, 3) }], dice: [[1, 2]] };
  const game = new TestGame({ seats, position }).untilWaiting().act('roll');
  expect(asidesIn(game.untilStage('MOVING'))).toEqual([]);
  expect(asidesIn(game.untilWaiting())[0].remark).toMatchObject({
    code: 'rentReceived',
    who: 0,
    amount: 550,
  });
});

test('a seat with a character plays in its style, and one without has only a face', () => {
  const setup = setupOf({ seats: ['person', 'hard', 'easy'] });
  setup.seats[2].character = 'pip';
  const { minds } = sessionOf({ setup });
  expect(minds.map((mind) => mind?.character)).toEqual([undefined, undefined, 'pip']);
  expect([0, 1, 2].map((seat) => characterAt(setup.seats, seat))).toEqual([null, 'odette', 'pip']);
});
