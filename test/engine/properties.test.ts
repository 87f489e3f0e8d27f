import { describeEvent, explainRefusal, legalActions, POT } from '@property-tycoon/engine';
import {
  copyGame,
  ESTATE_ACTIONS,
  isInGame,
  layoutOf,
  PLAIN_ACTIONS,
  stepInPlace,
} from '@property-tycoon/engine/rules';
import fc from 'fast-check';
// Node's assertions, since Jest's would take most of the time over so many steps.
import assert from 'node:assert/strict';
import { isLegal } from './legal';
import { randomGame, stepsOf } from './random-play';

/** Set these to search further than the usual run does. */
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const GAMES = Number(process.env.PROPERTY_GAMES ?? 40);

function everyStep(title, check) {
  test(title, () => {
    const holds = (game) => {
      for (const taken of stepsOf(game)) check(taken);
    };
    fc.assert(fc.property(randomGame, holds), { seed: SEED, numRuns: GAMES });
  });
}

const everyLegalStep = (title, check) =>
  everyStep(title, ({ before, result }) => result.ok && check({ before, ...result }));

const asJson = ({ table, chance }) => JSON.stringify({ table: { ...table, board: undefined }, chance });

everyLegalStep('the payments account for every pound', ({ before, game, events }) => {
  const balances = ({ players, pot }) => [pot, 0, ...players.map(({ cash }) => cash)];
  const ledger = balances(before.table);
  for (const { from, to, amount } of events.filter(({ type }) => type === 'paid')) {
    assert.ok(Number.isInteger(amount) && amount >= 0);
    ledger[from - POT] -= amount;
    ledger[to - POT] += amount;
  }
  const bankless = ledger.with(1, 0);
  assert.equal(String(bankless), String(balances(game.table)));
});

everyLegalStep('cash is never negative, even between the events of one action', ({ tables }) => {
  for (const { players, pot } of tables) assert.ok(pot >= 0 && players.every(({ cash }) => cash >= 0));
});

everyLegalStep('buildings stand evenly, on whole unmortgaged groups, within the stock', ({ game }) => {
  const { board, buildings, owners, mortgaged, rules } = game.table;
  const hotel = rules.housesBeforeHotel + 1;
  for (const group of layoutOf(board).streetGroups) {
    const steps = group.map((square) => buildings[square]);
    const [least, most] = [Math.min(...steps), Math.max(...steps)];
    assert.ok(least >= 0 && most <= hotel && most - least <= 1);
    if (most > 0)
      assert.ok(group.every((square) => owners[square] === owners[group[0]] && !mortgaged[square]));
  }
  if (!rules.limitedBuildings) return;
  assert.ok(buildings.filter((steps) => steps === hotel).length <= 12);
  assert.ok(buildings.reduce((houses, steps) => houses + (steps % hotel), 0) <= 32);
});

everyLegalStep('players who are out hold nothing, and every card is in one place', ({ game }) => {
  const { table, chance } = game;
  for (const [seat, player] of table.players.entries()) {
    if (!isInGame(player))
      assert.ok(!player.cash && !player.jailCards.length && !table.owners.includes(seat));
  }
  const held = table.players.flatMap(({ jailCards }) => jailCards);
  for (const [name, cards] of Object.entries(table.board.decks)) {
    const found = [
      ...chance.decks[name],
      ...held.filter(({ deck }) => deck === name).map(({ card }) => card),
    ];
    assert.equal(String(found.sort((one, other) => one - other)), String([...cards.keys()]));
  }
});

everyLegalStep('a player who is still in always has a way forward', ({ game: { table } }) => {
  if (table.decision.kind === 'over') return assert.ok(table.decision.winners.length > 0);
  assert.ok(isInGame(table.players[table.decision.seat]));
  assert.ok(legalActions(table).some(({ type }) => type !== 'retire'));
});

everyStep('an action is taken exactly when the rules allow it', ({ before: { table }, action, result }) => {
  assert.equal(result.ok, isLegal(table, action), `${JSON.stringify(action)} at ${table.decision.kind}`);
});

everyLegalStep('the legal actions are all listed, and no others', ({ game: { table } }) => {
  const owned = [...table.owners.keys()].filter((square) => table.owners[square] === table.decision.seat);
  const candidates = [
    ...PLAIN_ACTIONS.filter((type) => type !== 'time').map((type) => ({ type })),
    ...owned.flatMap((square) => ESTATE_ACTIONS.map((type) => ({ type, square }))),
  ];
  assert.equal(
    JSON.stringify(legalActions(table).filter(({ type }) => type !== 'bid')),
    JSON.stringify(candidates.filter((action) => isLegal(table, action))),
  );
});

everyStep('a refusal gives its reason, and changes nothing even in place', ({ before, action, result }) => {
  if (result.ok) return;
  assert.match(explainRefusal(before.table, result.refusal), /^[A-Z].*\.$/);
  const played = copyGame(before);
  stepInPlace(played, action);
  assert.equal(asJson(played), asJson(before));
});

everyStep(
  'a game read back from JSON plays on alike, with or without events',
  ({ before, action, result }) => {
    const restored = JSON.parse(asJson(before));
    restored.table.board = before.table.board;
    stepInPlace(restored, action);
    assert.equal(asJson(restored), asJson(result.game ?? before));
  },
);

everyLegalStep('every event can be put into words', ({ game, events }) => {
  for (const event of events)
    assert.doesNotMatch(describeEvent(game.table, event) ?? '', /undefined|NaN|^[a-z]/);
});

test('step leaves every earlier game as it was, and the last is plain data', () => {
  const holds = (game) => {
    const history = [];
    for (const { before, result } of stepsOf(game)) {
      const after = result.game ?? before;
      history.push([after, asJson(after)]);
    }
    for (const [past, json] of history) assert.equal(asJson(past), json);
    const [last = {}] = history.at(-1) ?? [];
    expect(JSON.parse(JSON.stringify(last))).toEqual(last);
  };
  fc.assert(fc.property(randomGame, holds), { seed: SEED, numRuns: GAMES });
});

test('these games reach every decision and every kind of payment', () => {
  const reached = new Set();
  for (const game of fc.sample(randomGame, { seed: SEED, numRuns: GAMES })) {
    for (const { result } of stepsOf(game)) {
      reached.add(result.game?.table.decision.kind ?? 'a refusal');
      for (const { reason } of result.events ?? []) if (reason) reached.add(`paid ${reason}`);
    }
  }
  const decisions = 'roll buy bid choice jail debt trade end over'.split(' ');
  const payments = `rent tax card fine repairs bail salary goBonus pot purchase auction build unbuild mortgage
    unmortgage sell trade liquidation bankruptcy retirement interest`.split(/\s+/);
  expect(reached).toEqual(
    new Set(['a refusal', ...decisions, ...payments.map((reason) => `paid ${reason}`)]),
  );
});
