// Seeded games in which people do all that the window lets them, in any order and at any time.

import { BANK, legalActions, POT, PRESETS, refusalOf } from '@property-tycoon/engine';
import { deedsOf, isInGame, randomBelow, seededRandom } from '@property-tycoon/engine/rules';
import fc from 'fast-check';
import { saveText } from '../../../app/saves/format';
import { parseSave } from '../../../app/saves/read';
import { Replay } from '../../../app/saves/replay';
import { isMove } from '../../../app/shared/log';
import { logLines } from '../../../app/shared/log-lines';
import { money } from '../../../app/shared/words/phrases';
import { spotlightLine, spotlightSeat } from '../../../renderer/game/common/game-context';
import { mixedRules } from '../../engine/random-play';
import { saveOf } from '../../support/saves';
import { sensibleIntent, TestGame } from '../../support/test-game';

const GAMES = Number(process.env.CHART_GAMES ?? 16);
const STEPS = 500;
/** A click that was meant for one question lands at most this long after the question has gone. */
const LATE_MS = 800;
const SEATS = ['person', 'person', 'normal', 'person', 'easy'];

/** Plays one game, checks each promise as it goes, and counts in `seen` what it has put to the test. */
class Household {
  names = 0;
  /** The last question that anyone was free to answer, and when they last were. */
  lastOpen = null;

  constructor(seed, seen) {
    const random = seededRandom(seed, 7);
    this.below = (count) => randomBelow(random, count);
    this.pick = (items) => items[this.below(items.length)];
    this.count = (what) => (seen[what] = (seen[what] ?? 0) + 1);
    const mixed = seed % 2 ? fc.sample(mixedRules, { seed, numRuns: 1 })[0] : PRESETS.classic;
    this.open({
      seats: SEATS.slice(0, 3 + this.below(3)),
      rules: {
        ...PRESETS.tycoon,
        ...mixed,
        trading: true,
        dealtDeeds: 3,
        startingCash: this.pick([100, 400, 1500]),
      },
      decisionSeconds: this.pick([0, 15]),
      seed,
    });
  }

  open(options) {
    const onView = (view, { log }) => this.checkSign(view, log);
    this.game = new TestGame({
      ...options,
      speed: this.pick(['normal', 'fast', 'instant']),
      autoEndTurn: this.below(3) > 0,
      hasty: true,
      onView,
    });
    this.lastOpen = null;
  }

  /** A turn that is left to end by itself: nothing was there to do, and a press meant for it answers for nobody. */
  leaveTurn({ asking, table, turnEndsInMs }) {
    const { game } = this;
    expect(legalActions(table).filter(({ type }) => /^(build|unmortgage)$/.test(type))).toEqual([]);
    if (this.below(4) === 0) {
      const { log } = game.send({ type: 'KEEP_TURN' }).running.session;
      expect(game.wait(60_000).running.session.log).toBe(log);
      return this.count('turns kept');
    }
    const from = game.running.session.log.length;
    game.wait(turnEndsInMs);
    expect(game.running.session.log[from]).toMatchObject({ action: { type: 'end' } });
    const { view } = game.wait(this.below(LATE_MS));
    if (view.asking === null) return;
    this.count(view.asking === asking ? 'late inputs' : 'late inputs after a turn ended by itself');
    expect(this.answer({ type: 'ACT', prompt: view.prompt, actions: [legalActions(view.table)[0]] })).toBe(
      false,
    );
  }

  checkSign(view, log) {
    const { asking, beat, table, setup } = view;
    const { from, seat, offer } = beat?.held ? beat.event : {};
    const awaited = asking ?? offer?.from ?? seat ?? from;
    if (awaited === undefined) return;
    if (awaited !== table.turn && asking === null) this.count('notices out of turn');
    expect([spotlightSeat(view), setup.seats[awaited].playedBy, log.length > 0]).toEqual([
      awaited,
      'person',
      true,
    ]);
    expect(spotlightLine(view)).toContain(setup.seats[awaited].name);
  }

  /** Sends an answer, and says whether it was taken. */
  answer(intent) {
    const before = this.game.running.session.log;
    this.game.send(intent);
    return this.game.running.session.log !== before;
  }

  someOffer({ asking, table }) {
    const rivals = [...table.players.keys()].filter(
      (seat) => seat !== asking && isInGame(table.players[seat]),
    );
    const to = table.decision.kind === 'trade' ? table.decision.offer.from : this.pick(rivals);
    const side = (seat) => ({ deeds: deedsOf(table, seat).filter(() => this.below(3) === 0), cash: 0 });
    return { type: 'offer', to, give: { ...side(asking), cash: this.pick([0, 50]) }, get: side(to) };
  }

  /** The last person to be asked presses again, at whatever is on the screen now. */
  lateInput(view) {
    const { lastOpen, game } = this;
    if (!lastOpen) return;
    const [action] = legalActions(view.table);
    const isForAnother = view.asking !== null && view.asking !== lastOpen.seat;
    if (!action) return;
    if (lastOpen.prompt !== view.prompt)
      expect(this.answer({ type: 'ACT', prompt: lastOpen.prompt, actions: [action] })).toBe(false);
    if (!isForAnother || game.timers.now() - lastOpen.at > LATE_MS) return;
    this.count(view.news?.kind === 'tookBack' ? 'late inputs after a take-back' : 'late inputs');
    expect(this.answer({ type: 'ACT', prompt: view.prompt, actions: [action] })).toBe(false);
  }

  agree({ quote, prompt, table }) {
    const { to, give, get } = quote.offer;
    const action = { type: 'offer', to, give, get };
    expect(refusalOf(table, action)).toBeNull();
    const from = this.game.running.session.log.length;
    const outcome = () =>
      this.game.running.session.log.slice(from).filter(({ type }) => /^(offer|traded)/.test(type))[1];
    this.game.send({ type: 'ACT', prompt, actions: [action] }).until(outcome);
    expect(outcome().type).toBe('traded');
    this.count('prices agreed');
  }

  finish() {
    const { round, timeUp } = this.game.running.session.game.table;
    const shown = this.game.view.table.round;
    if (timeUp) return;
    this.game.send({ type: 'FINISH' });
    this.lastRound = shown;
    if (round > shown) this.count('finishes as a round turns');
  }

  reopen() {
    const { view, log, faults } = this.game;
    this.game.running.stop();
    const { session } = parseSave('game.tycoon', Buffer.from(saveText(saveOf(this.game.kept))), 'game');
    expect([session, faults]).toEqual([this.game.kept, []]);
    this.open({ session });
    expect(this.game.log.slice(0, log.length)).toEqual(log);
    if (view.asking !== null)
      expect(this.game.view).toMatchObject({ asking: view.asking, table: view.table });
  }

  step() {
    const { game, below, pick } = this;
    const { view } = game;
    const { asking, prompt, table, setup, paused, quote } = view;
    const isOpen = asking !== null && view.handoverMs === null && !paused;
    if (isOpen) this.lastOpen = { seat: asking, prompt, at: game.timers.now() };
    else if (asking !== null && !paused) this.lateInput(view);
    const seat = below(table.players.length);
    const dice = below(100);
    const isTurning = game.running.session.game.table.round > table.round;
    if (paused) return dice < 50 ? game.send({ type: 'RESUME' }) : dice < 60 && this.reopen();
    if (dice < 2) return game.send({ type: 'PAUSE' });
    if (dice < 4) return this.reopen();
    if (dice < 6) {
      const name = pick([setup.seats[seat].name, `Guest ${++this.names}`]);
      return game.send({ type: 'CHANGE_SEAT', seat, occupant: { name, playedBy: pick(SEATS) } });
    }
    if (dice < 8) return game.send({ type: 'REACT', seat, gesture: pick(['cheer', 'taunt']) });
    if (dice < 9) return game.send({ type: 'SKIP_LAP' });
    if (dice < 22 && view.takeBack !== null) return game.send({ type: 'TAKE_BACK' });
    if (isTurning ? dice < 50 : below(600) === 0) return this.finish();
    if (view.beat?.held) return game.dismiss();
    if (!isOpen) return dice < 30 ? game.send({ type: 'SKIP' }) : game.timers.runNext();
    if (view.turnEndsInMs !== null && dice < 80) return this.leaveTurn(view);
    if (quote?.isPriced && dice < 70) return this.agree(view);
    if (dice < 24) return game.wait(pick([100, 16_000]));
    if (dice < 42) return game.send({ type: 'ASK_PRICE', prompt, offer: this.someOffer(view) });
    if (dice < 52) return game.act(this.someOffer(view));
    if (dice < 56) return game.send({ type: 'BID_UP_TO', prompt, limit: 150 });
    if (dice < 68) return game.act(pick(legalActions(table).filter(({ type }) => type !== 'retire')));
    return game.send(sensibleIntent(view));
  }
}

/** Works out the cash and the owners from those entries alone that the players are told of, checking their words. */
function accountOf({ log, view: { table, setup } }) {
  const { board, rules } = table;
  const cash = [...table.players.map(() => rules.startingCash)];
  const owners = board.squares.map(() => BANK);
  let [pot, heir] = [0, BANK];
  for (const { entry, text } of logLines(table, setup.seats, log)) {
    const pay = (from, to, amount) => {
      if (amount > 0) expect(text).toContain(money(board, amount));
      if (from >= 0) cash[from] -= amount;
      if (to >= 0) cash[to] += amount;
      pot += amount * (Number(to === POT) - Number(from === POT));
    };
    const hand = (deeds, to) => {
      for (const square of deeds) expect(text).toContain(board.squares[square].name);
      for (const square of deeds) owners[square] = to;
    };
    if (entry.type === 'began') hand(entry.deeds, entry.seat);
    if (entry.type === 'paid') pay(entry.from, entry.to, entry.amount);
    if (entry.reason === 'purchase' || entry.reason === 'auction') hand([entry.square], entry.from);
    if (entry.reason === 'sell') hand([entry.square], BANK);
    if (entry.type === 'left') heir = entry.heir;
    if (entry.kind === 'estate') hand(entry.squares, heir);
    if (entry.type !== 'traded') continue;
    const { from, to, give, get } = entry.offer;
    hand(give.deeds, to);
    hand(get.deeds, from);
    pay(from, to, give.cash);
    pay(to, from, get.cash);
  }
  return { cash, owners, pot };
}

test('nobody answers for another, the sign names whoever is awaited, a price is honoured, and the log explains all', () => {
  const seen = {};
  for (let seed = 1; seed <= GAMES; seed++) {
    const household = new Household(seed, seen);
    try {
      for (let steps = 0; steps < STEPS && !household.game.view.finished; steps++) household.step();
      const game = household.game.send({ type: 'RESUME' });
      if (!game.view.finished) household.finish();
      const { table } = game.playUntil(({ finished }) => finished).view;
      expect([game.faults, game.log, game.log.some(isMove)]).toEqual([[], game.kept.log, true]);
      expect(table.round).toBeLessThanOrEqual(household.lastRound ?? Infinity);
      expect(new Replay(saveOf(game.kept)).outline.shortfall).toBeNull();
      expect(accountOf(game)).toEqual({
        cash: table.players.map(({ cash }) => cash),
        owners: table.owners,
        pot: table.pot,
      });
    } catch (error) {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    }
  }
  expect(Object.keys(seen).sort()).toEqual([
    'finishes as a round turns',
    'late inputs',
    'late inputs after a take-back',
    'late inputs after a turn ended by itself',
    'notices out of turn',
    'prices agreed',
    'turns kept',
  ]);
});
