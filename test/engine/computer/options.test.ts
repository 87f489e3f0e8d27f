import { advise, appraiseOffer, winChances } from '@property-tycoon/engine/computer';
import { at, held, moveOf, ORANGE, PLAYING_LEVELS, position, take } from './table';

const NOTHING = { deeds: [], cash: 0 };
const CARD = { ...NOTHING, jailCards: 1 };
const EVERY_LEVEL = [...PLAYING_LEVELS, 'baseline'];

function answerTo(level, players, give, get, rules = 'veteran') {
  const game = position(players, { rules });
  take(game, { type: 'offer', to: 1, give, get });
  return moveOf(level, game).action;
}

test.each(EVERY_LEVEL)('%s buys a jail card cheap and sells one dear, and not the other way', (level) => {
  const holder = { jailCards: ['potLuck'] };
  const buys = (cash) => answerTo(level, [holder], CARD, { ...NOTHING, cash }).type === 'accept';
  const sells = (cash) => answerTo(level, [{}, holder], { ...NOTHING, cash }, CARD).type === 'accept';
  expect([buys(20), buys(50), sells(20), sells(50)]).toEqual([true, false, false, true]);
});

test('a price named for a jail card keeps the card in the deal', () => {
  const counter = answerTo('normal', [{}, { jailCards: ['potLuck'] }], { ...NOTHING, cash: 5 }, CARD);
  expect(counter).toMatchObject({ type: 'offer', give: CARD, get: { cash: 40 } });
});

test('the coach counts interest on transfer against the receiver', () => {
  const offer = { from: 0, to: 1, give: { deeds: [at('Hove Station')], cash: 0 }, get: NOTHING };
  const [plain, charged] = [false, true].map((transferInterest) => {
    const { table } = position([{ deeds: { 'Hove Station': 'mortgaged' } }], { rules: { transferInterest } });
    return appraiseOffer(table, offer);
  });
  expect(charged).toEqual({ from: plain.from, to: plain.to - 10 });
});

test.each(EVERY_LEVEL)('%s bids at least ten more when the step is one pound', (level) => {
  const auction = { square: at('Hove Station'), bidders: [0, 1], highBid: 31, highBidder: 1 };
  const game = position([], { rules: 'veteran', decision: { kind: 'bid', auction } });
  expect(moveOf(level, game).action.amount).toBeGreaterThanOrEqual(41);
});

test('a prisoner builds before throwing only where the rules allow it, and with cash to spare', () => {
  const adviceWith = (cash, rules) => {
    const game = position([{ cash, at: 11, deeds: held(ORANGE) }], { rules, decision: { kind: 'jail' } });
    game.table.players[0].status = 'jailed';
    return advise(game.table).action.type === 'build';
  };
  expect([adviceWith(2000, 'veteran'), adviceWith(200, 'veteran'), adviceWith(2000, 'classic')]).toEqual([
    true,
    false,
    false,
  ]);
});

describe.each([{ roundLimit: 1 }, { targetWorth: 1500 }])('in a round that %j makes the last', (ending) => {
  test.each(EVERY_LEVEL)('%s pays no interest', (level) => {
    const players = [{ cash: 3000, deeds: { 'Hove Station': 'mortgaged' } }];
    const game = position(players, { rules: { ...ending, trading: false }, decision: { kind: 'end' } });
    expect(moveOf(level, game).action).toEqual({ type: 'end' });
  });

  test('the richest is by far the likeliest to win', () => {
    expect(winChances(position([{}, { cash: 2500 }], { rules: ending }).table)[1]).toBeGreaterThan(0.8);
  });
});

test('a group is worth less the nearer the end, and its list price in the last round', () => {
  const players = [{ deeds: held(ORANGE.slice(2)) }, { deeds: held(ORANGE.slice(0, 2)) }];
  const offer = { from: 0, to: 1, give: { deeds: [at(ORANGE[2])], cash: 0 }, get: NOTHING };
  const [far, near, last] = [0, 5, 1].map(
    (roundLimit) => appraiseOffer(position(players, { rules: { roundLimit } }).table, offer).to,
  );
  expect([far > near, near > last, last]).toEqual([true, true, 200]);
});
