import { legalActions, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { randomBelow, seededRandom } from '@property-tycoon/engine/rules';
import fc from 'fast-check';
import { gameMachine } from '../../../app/flow/machine';
import { arrowsOf } from '../../../build/diagram';
import { mixedRules } from '../../engine/random-play';
import { dice, groups, seat } from '../../support/rule';
import { sensibleIntent, sessionOf, stuckSession, TestGame } from '../../support/test-game';

const mockTaken = new Set();
// An actor takes its first arrows as it is made, so it must be watched from then.
jest.mock('xstate', () => {
  const xstate = jest.requireActual('xstate');
  const inspect = ({ _transitions }) => _transitions?.forEach((one) => mockTaken.add(one));
  return { ...xstate, createActor: (logic, options) => xstate.createActor(logic, { ...options, inspect }) };
});

const MAX_GAMES = 200;
const MIN_GAMES = Number(process.env.CHART_GAMES ?? 12);
const SEATS = ['person', 'easy', 'person', 'normal'];
const NOTHING = { deeds: [], cash: 0 };

/** On the standard board it is rare to be ruined in another player's turn. */
const birthday = { text: 'Collect £200 from everyone.', effect: { kind: 'collectFromEach', amount: 200 } };
const PARTY_BOARD = { ...STANDARD_BOARD, decks: { ...STANDARD_BOARD.decks, potLuck: [birthday] } };

/** A person who is sensible half of the time, and otherwise does anything that is allowed. */
function anyIntent(view, pick) {
  const { asking, prompt, table, stage } = view;
  if (view.takeBack !== null && pick(12) === 0) return { type: 'TAKE_BACK' };
  if (asking === null)
    return view.beat?.held ? sensibleIntent(view) : pick(8) === 0 && view.beat && { type: 'SKIP' };
  if (stage === 'AUCTION' && pick(4) === 0) return { type: 'BID_UP_TO', prompt, limit: 100 };
  const deed = table.owners.indexOf(asking);
  const offer = {
    type: 'offer',
    to: pick(table.players.length),
    give: { deeds: [deed], cash: 0 },
    get: NOTHING,
  };
  if (deed >= 0 && pick(8) === 0) return { type: 'ACT', prompt, actions: [offer] };
  const actions = legalActions(table).filter(({ type }) => type !== 'retire' || pick(40) === 0);
  return pick(2) === 0
    ? sensibleIntent(view)
    : { type: 'ACT', prompt, actions: [actions[pick(actions.length)]] };
}

describe('random games under mixed rules', () => {
  const drawn = arrowsOf(gameMachine.root)
    .filter(({ to }) => to !== 'FAULT')
    .flatMap(({ from, label, transitions }) =>
      transitions.map((transition) => ({
        transition,
        name: `${from} to ${transition.target[0].key}: ${label}`,
      })),
    );
  const missed = () => drawn.filter(({ transition }) => !mockTaken.has(transition)).map(({ name }) => name);
  const [misasked, faults, misshown, leaks, timersLeft, misresumed] = [[], [], [], [], [], []];
  const resumedAt = new Set();

  function onView(view, { running }) {
    const { asking, setup, table, beat, finished, stage } = view;
    const isTheirs = asking === running.session.game.table.decision.seat && asking === table.decision.seat;
    if (asking !== null && (!isTheirs || beat || setup.seats[asking].playedBy !== 'person'))
      misasked.push(view);
    const { board, ...changing } = table;
    const told = JSON.stringify({ ...view, table: changing, boardParts: Object.keys(board).length });
    const secrets = [...running.session.game.chance.random, '"random"', '"decks"', '"scriptedDice"'];
    if (secrets.some((secret) => String(secret).length > 6 && told.includes(secret))) leaks.push(told);
    if (view.seed !== (finished && !running.session.opening.prepared ? running.session.opening.seed : null))
      leaks.push(`the seed, at ${stage}`);

    const moment = `${stage} ${beat?.event.type} ${beat?.event.reason}`;
    if (resumedAt.has(moment)) return;
    resumedAt.add(moment);
    const again = new TestGame({ session: running.session });
    const shown = ({ beat, table, auction, card, asking }) => [beat?.event, table, auction, card, asking];
    if (again.faults.length > 0 || JSON.stringify(shown(again.view)) !== JSON.stringify(shown(view)))
      misresumed.push(moment);
  }

  /** Chance seldom finds these: an estate sold while a charge waits, and a prisoner who builds and trades. */
  function playRareMoments() {
    const party = STANDARD_BOARD.decks.potLuck.findIndex(({ effect }) => effect.kind === 'collectFromEach');
    const ruined = { cash: 0, deeds: { 'Hove Station': 'mortgaged', 'Rey Lane': 'mortgaged' } };
    const builder = { at: 28, deeds: groups({ brown: 0 }) };
    const offer = { type: 'offer', to: 1, give: NOTHING, get: { deeds: [15], cash: 0 } };
    for (const [position, actions] of [
      [
        { players: seat({}, ruined, {}), decks: { potLuck: [party + 1] }, dice: dice(11) },
        ['roll', 'bankrupt', 'pass', 'pass', 'pass', 'pass'],
      ],
      [
        { players: seat(builder, { ...ruined, cash: 50, at: 8 }), dice: dice(12, 12) },
        ['roll', 'roll', 'end', offer, 'reject', { type: 'build', square: 1 }],
      ],
    ]) {
      const rules = { ...PRESETS.veteran, bankruptTo: 'bank' };
      const seats = position.players.map(() => 'person');
      const game = new TestGame({ seats, position: { ...position, rules }, onView });
      for (const action of actions) game.act(action).until(({ asking }) => asking !== null, sensibleIntent);
      expect(game.record).toHaveLength(actions.length);
      faults.push(...game.faults);
    }
  }

  beforeAll(() => {
    playRareMoments();
    new TestGame({ session: stuckSession() }).send({ type: 'PLAY_ON' });
    for (let seed = 1; seed <= MIN_GAMES || (seed <= MAX_GAMES && missed().length > 0); seed++) {
      const random = seededRandom(seed, 9);
      const pick = (count) => randomBelow(random, count);
      const game = new TestGame({
        seats: SEATS.slice(0, 2 + pick(3)),
        rules: {
          ...fc.sample(mixedRules, { seed, numRuns: 1 })[0],
          startingCash: [0, 60, 300, 1500][pick(4)],
        },
        minutes: 1 + pick(4),
        decisionSeconds: 15,
        board: seed % 3 === 0 ? PARTY_BOARD : STANDARD_BOARD,
        seed,
        onView,
      });
      new TestGame({ session: game.send({ type: 'PAUSE' }).kept });
      game.send({ type: 'RESUME' });
      game.until(
        ({ finished }) => finished,
        (view) => (view.decisionMsLeft !== null && pick(9) === 0 ? null : anyIntent(view, pick)),
      );
      faults.push(...game.faults);
      timersLeft.push(...game.timers.pending);
      if (JSON.stringify(game.log) !== JSON.stringify(game.kept.log)) misshown.push(seed);
    }
  });

  test('take every arrow that is drawn', () => {
    expect(drawn.length).toBeGreaterThan(60);
    expect(missed()).toEqual([]);
  });

  test('need no arrow that is not', () => expect(faults).toEqual([]));
  test("never ask a person a computer's question, or one not yet shown", () => expect(misasked).toEqual([]));
  test('show every event once and in order', () => expect(misshown).toEqual([]));
  test('keep the seed, the dice and the decks out of every view', () => expect(leaks).toEqual([]));
  test('leave no timer running at the end', () => expect(timersLeft).toEqual([]));

  test('show the same thing when they are loaded at any kind of moment', () => {
    expect(resumedAt.size).toBeGreaterThan(30);
    expect(misresumed).toEqual([]);
  });
});

describe('a fault is reported, and the game halts', () => {
  test('at a decision that the chart does not know', () => {
    const session = sessionOf();
    session.game.table.decision = { kind: 'duel', seat: 0 };
    const game = new TestGame({ session });
    expect(game.faults.map(String)).toEqual([expect.stringContaining('"duel" due')]);
    expect([game.halted, game.updates]).toEqual([true, []]);
  });

  test('at an event that cannot follow the last', () => {
    const game = new TestGame({ position: { dice: [[1, 2]] } }).act('roll');
    game.kept.log.find(({ type }) => type === 'moved').type = 'turnMissed';
    expect(game.wait(1000).faults.map(String)).toEqual([
      expect.stringMatching(/DICE_ANIMATION.*"turnMissed" due/),
    ]);
    expect(game.halted).toBe(true);
  });
});

test.each([
  [
    'events that its action does not lead to',
    ({ log }) => ({ log: log.filter(({ type }) => type !== 'moved') }),
  ],
  [
    'a cursor from before the last move',
    ({ log }) => ({ cursor: log.findIndex(({ type }) => type === 'rolled') }),
  ],
])('a saved game with %s plays on from its position', (_, spoil) => {
  const position = {
    dice: [
      [4, 6],
      [1, 2],
    ],
  };
  const { kept } = new TestGame({ position }).act('roll').untilWaiting().act('end').act('roll');
  const { view, log, faults } = new TestGame({ session: { ...kept, ...spoil(kept) } });
  expect([view.stage, log.at(-1).type, faults]).toEqual(['BUY', 'landed', []]);
});

test('a game that opens at a card’s choice shows the card', () => {
  const position = { players: [{ at: 15 }], dice: [[1, 2]], decks: { potLuck: [11] }, actions: ['roll'] };
  expect(new TestGame({ position }).view).toMatchObject({
    asking: 0,
    card: { seat: 0, deck: 'potLuck', card: 10 },
  });
});

test('a game that opens in an auction puts it to its bidder', () => {
  const position = { rules: 'classic', dice: [[1, 2]], actions: ['roll', 'pass', 'bid 40'] };
  const { view } = new TestGame({ position });
  expect(view.auction).toEqual({ square: 3, bids: { 1: 40 }, out: [], leader: 1, outcome: null });
});
