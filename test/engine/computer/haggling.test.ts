import { hasMonopoly, PRESETS, refusalOf, STANDARD_BOARD } from '@property-tycoon/engine';
import { askPrice, MAX_PATIENCE, patienceWith } from '@property-tycoon/engine/cast';
import { copyGame, deedsOf, randomBelow, rivalsOf, seededRandom } from '@property-tycoon/engine/rules';
import {
  CHARACTERS,
  createMind,
  MAX_SPIRITS,
  observe,
  playGame,
  react,
} from '@property-tycoon/engine/computer';
import { money } from '../../../app/shared/words/phrases';
import { describeRemark } from '../../../app/shared/words/remarks';
import {
  BLUE,
  GREEN,
  held,
  moveOf,
  offerToBob,
  PLAYING_LEVELS,
  position,
  RED,
  STATIONS,
  take,
} from './table';

const CONTEXT = { people: [true, false, false, false], offersMuted: false, moods: true };
const sale = () => position([{ cash: 3000 }, { deeds: held([GREEN[0]]) }]);
const ask = ({ table }, mind, { to, give, get }) =>
  askPrice(table, { from: 0, to, give, get }, mind, CONTEXT);

function answerTo(game, mind, offer) {
  const trial = copyGame(game);
  take(trial, offer);
  return moveOf(mind.level, trial, CONTEXT, mind);
}

const takes = (game, mind, price) =>
  answerTo(game, mind, offerToBob([price], [GREEN[0]])).action.type === 'accept';

function lowestPrice(mind) {
  let price = 300;
  for (const stride of [100, 10, 1])
    while (!takes(sale(), structuredClone(mind), price + stride)) price += stride;
  return price + 1;
}

describe.each(PLAYING_LEVELS)('%s', (level) => {
  const bob = () => createMind(level, 1, 1);

  test('says that it is keeping cash back, and not that it has no more, when its reserve caps a price', () => {
    const game = position([{ deeds: held([GREEN[0]]) }, { cash: 800, deeds: held(GREEN.slice(1)) }]);
    const quotes = [100, 200, 500, 800].flatMap((cash) => {
      game.table.players[1].cash = cash;
      const { remark } = ask(game, bob(), offerToBob([GREEN[0]], []));
      return remark.code === 'payAllSpare' ? { cash, remark } : [];
    });
    expect(quotes.length).toBeGreaterThan(0);
    for (const { cash, remark } of quotes) {
      expect(remark.amount).toBeLessThan(cash);
      for (const voice of [undefined, ...CHARACTERS])
        expect(describeRemark(game.table, remark, voice)).toMatch(/\bspare\b/);
    }
  });

  test('names a price that is beyond the asker’s cash, if they could raise it', () => {
    const remarkTo = (deeds) =>
      ask(position([{ cash: 10, deeds }, { deeds: held([GREEN[0]]) }]), bob(), offerToBob([], [GREEN[0]]))
        .remark;
    expect(remarkTo({})).toEqual({ code: 'refuseBeyondMeans' });
    const { code, amount } = remarkTo(held([...RED, ...BLUE, ...STATIONS]));
    expect(code).toBe('refuseBeyondMeans');
    expect(amount).toBeGreaterThanOrEqual(300);
  });

  test('runs out of patience, hears no offer however good, and gets one back each round', () => {
    const [game, mind] = [sale(), bob()];
    for (let tries = 0; tries < MAX_PATIENCE; tries++) expect(takes(game, mind, 10 + tries)).toBe(false);
    expect([0, 2].map((seat) => patienceWith(mind, game.table, seat))).toEqual([0, MAX_PATIENCE]);
    expect(takes(game, mind, lowestPrice(bob()))).toBe(false);
    expect(ask(game, mind, offerToBob([], [GREEN[0]])).remark).toEqual({ code: 'refuseNoPatience' });
    game.table.round++;
    expect(patienceWith(mind, game.table, 0)).toBe(1);
    expect(takes(game, mind, lowestPrice(bob()))).toBe(true);
  });

  test('honours the price that it named with the last of its patience', () => {
    const [game, mind] = [sale(), bob()];
    const quotes = Array.from({ length: MAX_PATIENCE }, () => ask(game, mind, offerToBob([], [GREEN[0]])));
    const { cash } = quotes.at(-1).offer.give;
    expect([cash - 1, cash].map((price) => takes(game, mind, price))).toEqual([false, true]);
  });

  test('is not cheered from a refusal into a deal, even by a pound', () => {
    const [game, mind] = [sale(), bob()];
    const nearMiss = lowestPrice(mind) - 1;
    expect(lowestPrice({ ...mind, spirits: MAX_SPIRITS })).toBeLessThan(nearMiss);
    expect(takes(game, mind, nearMiss)).toBe(false);
    for (let cheers = 0; cheers < 8; cheers++) react(mind, 'cheer', game.table);
    expect(takes(game, mind, nearMiss)).toBe(false);
  });

  test('takes under 2% off its price for a cheer in each of eight rounds', () => {
    const [{ table }, mind] = [sale(), bob()];
    for (; table.round <= 8; table.round++) {
      observe(mind, 1, { type: 'turnStarted', seat: 1, round: table.round }, table);
      react(mind, 'cheer', table);
    }
    expect(lowestPrice(mind)).toBeGreaterThan(lowestPrice(bob()) * 0.98);
  });
});

describe('over the deals of many games', () => {
  /** Random offers by the first player, each with a fresh mind to put it to. */
  const deals = [];
  const proposals = [];

  beforeAll(() => {
    const random = seededRandom(1);
    const below = (count) => randomBelow(random, count);
    const onAction = (game) => {
      const { table } = game;
      const { kind, seat } = table.decision;
      if (kind === 'end' && seat !== 0 && below(3) === 0) {
        const move = moveOf('hard', game, CONTEXT);
        if (move.remark) proposals.push({ game: copyGame(game), seat, move });
      }
      if (seat !== 0 || !['end', 'debt'].includes(kind)) return;
      for (const to of [...rivalsOf(table, 0), ...rivalsOf(table, 0)]) {
        const [give, get] = [0, to].map((side) => ({
          deeds: deedsOf(table, side).filter(() => below(5) === 0),
          cash: below(2) * below(table.players[side].cash + 1),
        }));
        const offer = { type: 'offer', to, give, get };
        const mind = { ...createMind(PLAYING_LEVELS[below(3)], to, 1), character: CHARACTERS[below(7)] };
        if (!refusalOf(table, offer)) deals.push({ game: copyGame(game), offer, mind });
      }
    };
    const levels = ['normal', 'normal', 'easy', 'easy'];
    for (let seed = 1; seed <= 16; seed++) {
      const rules = { ...PRESETS.tycoon, transferInterest: seed % 2 === 0 };
      playGame({ board: STANDARD_BOARD, rules, levels, seed, maxRounds: 35, onAction });
    }
  });

  test('every price that is named is accepted, and every other answer is a reason', () => {
    const quotes = deals.map(({ game, offer, mind: fresh }) => {
      const mind = structuredClone(fresh);
      const { isPriced, remark, offer: terms } = ask(game, mind, offer);
      if (!isPriced) return remark.code.replace(/^refuse.*/, 'reason');
      const isSaid = (remark.amount ?? 0) === terms.give.cash + terms.get.cash;
      return isSaid && answerTo(game, mind, { ...offer, give: terms.give, get: terms.get }).action.type;
    });
    expect(new Set(quotes)).toEqual(new Set(['accept', 'reason']));
    expect(quotes.filter((answer) => answer === 'accept').length).toBeGreaterThan(500);
  });

  /** What is untrue in a remark, of terms under which the speaker gives `mine` and gets `yours`. */
  function untruths({ table }, seat, other, { code, amount, group, theirs, deeds }, mine, yours) {
    const pays = mine.cash - yours.cash;
    const owners = table.owners.map((owner, square) =>
      mine.deeds.includes(square) ? other : yours.deeds.includes(square) ? seat : owner,
    );
    const completes = (street, who) => owners[street] === who && hasMonopoly({ ...table, owners }, street);
    const claims = {
      'names the cash': amount === undefined || amount === Math.abs(pays),
      'is paid': !/^(ask|offerToCede|offerToSell)/.test(code) || pays < 0,
      pays: !/^(pay|refuseTooDear|refuseNoCash)/.test(code) || pays > 0,
      'has no cash': code !== 'level' || pays === 0,
      'gets too little':
        !/TooLittle|askMore/.test(code) || (pays <= 0 && String(deeds) === String(mine.deeds)),
      'gets a mortgage': !/Mortgaged/.test(code) || yours.deeds.some((square) => table.mortgaged[square]),
      'completes its group': group === undefined || completes(group, seat),
      'completes theirs': theirs === undefined || completes(theirs, other),
    };
    return Object.keys(claims).flatMap((claim) => (claims[claim] ? [] : `${code}: ${claim}`));
  }

  test('no line contradicts its terms, in any voice', () => {
    const answers = deals.map(({ game, offer, mind }) => ({
      game,
      offer,
      seat: offer.to,
      move: answerTo(game, structuredClone(mind), offer),
    }));
    const faults = [...answers, ...proposals].flatMap(({ game, seat, offer, move: { action, remark } }) => {
      const [other, mine, yours] =
        action.type === 'offer' ? [action.to, action.give, action.get] : [0, offer.get, offer.give];
      const lines = [undefined, ...CHARACTERS].map((voice) => describeRemark(game.table, remark, voice));
      return [
        ...untruths(game, seat, other, remark, mine, yours),
        ...lines.filter(
          (line) => /[{}]/.test(line) || (remark.amount && !line.includes(money({}, remark.amount))),
        ),
      ];
    });
    expect(faults).toEqual([]);
    expect(answers.length).toBeGreaterThan(1000);
    expect(new Set([...answers, ...proposals].map(({ move }) => move.remark.code)).size).toBeGreaterThan(16);
  });
});
