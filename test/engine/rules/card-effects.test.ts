import { checkGame, createGame, describeEvent, PRESETS, STANDARD_BOARD, step } from '@property-tycoon/engine';
import { landingOdds } from '@property-tycoon/engine/computer';

const [POT_LUCK, BRIGHTON, TESLA] = [2, 5, 12];
const boardWith = (effect) => ({
  ...STANDARD_BOARD,
  decks: { ...STANDARD_BOARD.decks, potLuck: [{ text: 'A card.', effect }] },
});

/** Ann is about to land on Pot Luck, whose only card has this effect. Bob owns the `deeds`. */
function drawing(effect, { deeds = [], from = 39, dice = [[1, 2]], rules = PRESETS.tycoon } = {}) {
  const game = createGame({ board: boardWith(effect), rules, names: ['Ann', 'Bob'], seed: 1 });
  Object.assign(game.table.players[0], { at: from, lapped: true });
  for (const square of deeds) game.table.owners[square] = 1;
  Object.assign(game.table, { turn: 0, decision: { kind: 'roll', seat: 0 } });
  game.chance.scriptedDice = dice;
  return game;
}

function play(game, ...types) {
  const events = [];
  for (const type of types) {
    const result = step(game, { type });
    events.push(...result.events);
    game = result.game;
  }
  return { game, table: game.table, events };
}

const rentOf = ({ events }) => events.find(({ reason }) => reason === 'rent')?.amount;

test('a card with the effect `nothing` leaves the players as they were, and goes back in its deck', () => {
  const { table, game, events } = play(drawing({ kind: 'nothing' }, { from: 0, dice: [[1, 1]] }), 'roll');
  expect(table.players[0]).toMatchObject({ at: POT_LUCK, cash: 1500, jailCards: [] });
  expect([table.decision.kind, game.chance.decks.potLuck]).toEqual(['roll', [0]]);
  expect(describeEvent(table, events.at(-1))).toBe(
    'Ann draws Pot Luck: “A card.” Nothing happens on the board.',
  );
});

test('going forward passes Go, and lands', () => {
  const { table, events } = play(drawing({ kind: 'forward', steps: 11 }, { from: 30, deeds: [] }), 'roll');
  expect(table.players[0]).toMatchObject({ at: 4, cash: 1500 });
  expect(events.filter(({ type }) => type === 'paid').map(({ reason }) => reason)).toEqual(['salary', 'tax']);
});

test('the odds follow a card that goes forward', () => {
  const odds = landingOdds(boardWith({ kind: 'forward', steps: 1 }), PRESETS.tycoon).squares;
  expect(odds[POT_LUCK]).toBe(0);
  expect(odds[POT_LUCK + 1]).toBeGreaterThan(0.035);
});

test.each([
  [{ to: 'station' }, [BRIGHTON, 15], 50],
  [{ to: 'station', times: 2 }, [BRIGHTON, 15], 100],
  [{ to: 'utility' }, [TESLA], 12],
  [{ to: 'utility', times: 10 }, [TESLA], 30],
  [{ to: 'utility', times: 10 }, [], undefined],
])('the nearest %j, with the deeds %j held by a rival, charges %s', (fields, deeds, rent) => {
  expect(rentOf(play(drawing({ kind: 'nearest', ...fields }, { deeds }), 'roll'))).toBe(rent);
});

test('a raised rent is not charged on a mortgaged deed', () => {
  const game = drawing({ kind: 'nearest', to: 'utility', times: 10 }, { deeds: [TESLA] });
  game.table.mortgaged[TESLA] = true;
  expect(rentOf(play(game, 'roll'))).toBeUndefined();
});

describe('missing turns', () => {
  const missTwo = { kind: 'missTurns', turns: 2 };

  test('this turn goes on, the next two pass, and rent still comes in', () => {
    const dice = [
      [1, 1],
      [3, 5],
      [2, 3],
      [2, 3],
      [4, 6],
    ];
    const game = drawing(missTwo, { from: 0, dice });
    game.table.owners[BRIGHTON] = 0;
    const drawn = play(game, 'roll');
    expect(drawn.table.decision).toEqual({ kind: 'roll', seat: 0 });
    expect(checkGame(JSON.parse(JSON.stringify(drawn.game))).table.players[0].turnsToMiss).toBe(2);
    const later = play(drawn.game, 'roll', 'end', 'roll', 'end', 'roll', 'end', 'roll', 'end');
    expect(later.events.filter(({ type }) => type === 'turnMissed').map(({ left }) => left)).toEqual([1, 0]);
    expect(rentOf(later)).toBe(25);
    expect(later.table).toMatchObject({ round: 4, decision: { kind: 'roll', seat: 0 } });
    expect(later.table.players[0]).not.toHaveProperty('turnsToMiss');
  });

  test.each([
    ['wait', 1],
    ['doubles', 0],
  ])('in a %s jail, a missed turn counts for %i of the stay', (jail, served) => {
    const game = drawing(missTwo, { rules: { ...PRESETS.tycoon, jail } });
    Object.assign(game.table.players[1], { status: 'jailed', at: 10, turnsToMiss: 1 });
    const { table } = play({ ...game, table: { ...game.table, decision: { kind: 'end', seat: 0 } } }, 'end');
    expect([table.decision.seat, table.players[1].jailTurns]).toEqual([0, served]);
  });

  test('the log says how many are left', () => {
    const { table } = drawing(missTwo);
    expect(describeEvent(table, { type: 'turnMissed', seat: 0, left: 1 })).toMatch(
      /Ann.* misses a turn, with 1 more/,
    );
  });
});
