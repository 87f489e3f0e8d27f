import { createMind } from '@property-tycoon/engine/computer';
import { evaluate } from '@property-tycoon/engine/analysis';
import { copyGame } from '@property-tycoon/engine/rules';
import { mindSchema } from '../../../app/saves/schemas/mind';
import { EXPERT } from '../../../engine/src/computer/expert/expert';
import { believedLimit, noteAnswer, noteBid } from '../../../engine/src/computer/expert/limits';
import { HARD } from '../../../engine/src/computer/hard/hard';
import { offerOf } from '../../../engine/src/computer/trading/deal';
import { remember } from '../../../engine/src/computer/trading/memory';
import { bestPrice } from '../../../engine/src/computer/trading/terms';
import {
  at,
  BLUE,
  GREEN,
  held,
  moveOf,
  offerToBob,
  ORANGE,
  playOut,
  position,
  RED,
  STATIONS,
  take,
} from './table';

const END = { decision: { kind: 'end' } };
const crossed = () =>
  position(
    [
      { deeds: held([...ORANGE.slice(1), GREEN[0], BLUE[0], STATIONS[0]]) },
      { deeds: held([ORANGE[0], ...GREEN.slice(1), ...BLUE.slice(1)]) },
      { deeds: held(RED.slice(1)) },
      { deeds: held([RED[0], STATIONS[1]]) },
    ],
    END,
  );

/** Plays Ann's turn as Expert, with every rival answering at `level`. Returns the answers. */
function haggle(game, mind, level) {
  const answers = [];
  for (let { action } = moveOf('expert', game, {}, mind); action.type !== 'end';) {
    const isOffer = action.type === 'offer';
    take(game, action);
    if (isOffer) {
      const answer = moveOf(level, game).action;
      answers.push(answer.type);
      take(game, answer);
    }
    ({ action } = moveOf('expert', game, {}, mind));
  }
  return answers;
}

test.each(['hard', 'normal', 'baseline'])('strikes a deal with %s that raises its chance', (level) => {
  const game = crossed();
  const [before] = evaluate(game.table);
  expect(haggle(game, createMind('expert', 0, 1), level)).toContain('accept');
  expect(evaluate(game.table)[0]).toBeGreaterThan(before + 0.03);
});

describe('learns a partner’s prices, and keeps them through a save,', () => {
  const oneShort = (round) => {
    const game = position([{ deeds: held(ORANGE.slice(1)) }, { deeds: held([ORANGE[0], GREEN[0]]) }], END);
    game.table.round = round;
    return game;
  };
  const fresh = () => createMind('expert', 0, 1);
  /** With the deals themselves forgotten, only what it has learned of the partner can move its price. */
  function laterPrice(mind) {
    const restored = mindSchema.parse(JSON.parse(JSON.stringify(mind)));
    expect(restored).toEqual(mind);
    const { action } = moveOf('expert', oneShort(20), {}, { ...fresh(), prices: restored.prices });
    expect(action.get.deeds).toEqual([at(ORANGE[0])]);
    return action.give.cash;
  }

  test('from a refusal', () => {
    const [game, mind] = [oneShort(1), fresh()];
    take(game, moveOf('expert', game, {}, mind).action);
    take(game, { type: 'reject' });
    game.table.decision = { kind: 'roll', seat: 0 };
    moveOf('expert', game, {}, mind);
    expect(laterPrice(mind)).toBeGreaterThan(laterPrice(fresh()));
  });

  test('from an offer', () => {
    const [modest, greedy] = [510, 600].map((price) => {
      const [game, mind] = [oneShort(1), fresh()];
      Object.assign(game.table, { turn: 1, decision: { kind: 'end', seat: 1 } });
      take(game, { ...offerToBob([ORANGE[0]], [price]), to: 0 });
      moveOf('expert', game, {}, mind);
      return laterPrice(mind);
    });
    expect(modest).toBeLessThan(greedy);
  });
});

test('wants as much from a counter-offer as from an offer, and less from a deal of its own', () => {
  const { table } = crossed();
  const deal = { seat: 0, partner: 1, give: [at(GREEN[0])], get: [at(ORANGE[0])] };
  const gainAt = (decision) => EXPERT.weigher({ ...table, decision })(deal).own(1000);
  const asked = (mover) => gainAt({ kind: 'trade', seat: 0, interrupted: { kind: 'end', seat: mover } });
  expect(asked(0)).toBeCloseTo(asked(1), 6);
  expect(gainAt({ kind: 'end', seat: 0 })).toBeGreaterThan(asked(0) + 100);
});

test('stands by terms of its own that it would not have taken unasked', () => {
  const game = crossed();
  const mind = createMind('expert', 0, 1);
  const people = { people: [false, true, true, true] };
  const deal = { seat: 0, partner: 1, give: [at(GREEN[0])], get: [at(ORANGE[0])] };
  const cash = bestPrice(EXPERT.weigher(game.table)(deal).own, 100, -1000, 1000);
  const offer = offerOf(deal, cash);
  take(game, offer);
  take(game, { type: 'offer', to: 0, give: offer.get, get: offer.give });
  expect(moveOf('expert', game, people).action.type).toBe('reject');
  remember(mind, game.table, deal, cash);
  expect(moveOf('expert', game, people, mind).action.type).toBe('accept');
});

test('buys a street to block rivals who have shown that they go by list prices, and not otherwise', () => {
  const blockable = () => position([{}, {}, { deeds: held(GREEN.slice(2)) }], END);
  const offers = (prices) =>
    playOut('expert', blockable(), {}, { ...createMind('expert', 0, 1), prices }).filter(
      ({ action }) => action.type === 'offer',
    );
  expect(offers(undefined)).toEqual([]);
  const mind = createMind('expert', 0, 1);
  for (let lesson = 0; lesson < 3; lesson++) {
    const game = crossed();
    game.table.round = 1 + 20 * lesson;
    haggle(game, mind, 'baseline');
  }
  expect(offers(mind.prices)[0].action).toMatchObject({ to: 2, get: { deeds: [at(GREEN[2])] } });
});

test('makes a person offers that are no trap, waits after a refusal, and gives up on one who refuses all', () => {
  const game = crossed();
  const mind = createMind('expert', 0, 1);
  const rounds = [];
  const lastAsked = [];
  for (let round = 1; round < 30; round++) {
    game.table.round = round;
    game.table.decision = { kind: 'end', seat: 0 };
    const start = copyGame(game);
    for (const { action } of playOut('expert', copyGame(game), { people: [false, true, true, true] }, mind)) {
      if (action.type === 'mortgage') take(start, action);
      if (action.type !== 'offer') continue;
      rounds.push(round);
      expect(round).toBeGreaterThan((lastAsked[action.to] ?? -2) + 2);
      lastAsked[action.to] = round;
      const before = evaluate(start.table)[action.to];
      take(start, action);
      take(start, { type: 'accept' });
      expect(evaluate(start.table)[action.to]).toBeGreaterThan(before - 0.025);
    }
  }
  expect(rounds.length).toBeGreaterThan(1);
  expect(new Set(rounds).size).toBe(rounds.length);
  expect(rounds.filter((round) => round >= 20).length).toBeLessThan(4);
});

describe('learns how a rival bids,', () => {
  const auctionOf = (name, highBid) => {
    const auction = { square: at(name), bidders: [0, 1], highBid, highBidder: 1 };
    return position([{}, { deeds: held(ORANGE.slice(1)) }], { decision: { kind: 'bid', auction } });
  };
  /** Bob drops out early, though the street would complete his group. */
  function mindAfterTimidPass() {
    const [game, mind] = [auctionOf(ORANGE[0], 100), createMind('expert', 0, 1)];
    take(game, moveOf('expert', game, {}, mind).action);
    take(game, { type: 'pass' });
    game.table.decision = { kind: 'roll', seat: 0 };
    moveOf('expert', game, {}, mind);
    return mindSchema.parse(JSON.parse(JSON.stringify(mind)));
  }
  const { table } = auctionOf(ORANGE[0], 100);
  const duel = { ...table, players: table.players.slice(0, 2) };

  test('starting from how Hard would, if only the two of them play', () => {
    const guessAt = (where) => believedLimit(where, createMind('expert', 0, 1), 1, at(ORANGE[0]));
    expect([guessAt(duel), guessAt(table)]).toEqual([HARD.bidLimit(duel, 1, at(ORANGE[0])), undefined]);
  });

  test('and assumes nothing of one who fits no way that it knows', () => {
    expect(believedLimit(duel, mindAfterTimidPass(), 1, at(ORANGE[0]))).toBeUndefined();
  });

  test('and stops counting on a limit once they drop out a pound short of it', () => {
    const limit = HARD.bidLimit(duel, 1, at(ORANGE[0]));
    const guessAfterPassAt = (toBeat) => {
      const mind = createMind('expert', 0, 1);
      noteBid(duel, mind, 1, at(ORANGE[0]), toBeat - duel.rules.bidStep);
      noteAnswer({ ...duel, decision: { kind: 'roll', seat: 0 } }, mind);
      return believedLimit(duel, mind, 1, at(ORANGE[0]));
    };
    expect(guessAfterPassAt(limit + 1)).toBe(limit);
    expect(guessAfterPassAt(limit)).not.toBe(limit);
  });

  test('and sends a deed to auction when they keep too much back to bid its price', () => {
    const game = position([{ deeds: held([RED[0]]) }, { cash: 300 }, { cash: 300 }, { cash: 300 }], {
      decision: { kind: 'buy', square: at(RED[1]) },
    });
    const answerWith = (doubts) =>
      moveOf(
        'expert',
        game,
        {},
        { ...createMind('expert', 0, 1), limits: { doubts: [[], doubts, doubts, doubts], bid: null } },
      ).action.type;
    expect([answerWith([6, 6, 6]), answerWith([6, 6, -3])]).toEqual(['buy', 'pass']);
  });
});
