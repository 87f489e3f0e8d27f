import { createGame, describeEvent, explainRefusal, PRESETS, refusalOf, step } from '@property-tycoon/engine';
import { advise, CHARACTERS, createMind, decide, LEVELS } from '@property-tycoon/engine/computer';
import { act } from '@testing-library/react';
import { describeRemark } from '../../../app/shared/words/remarks';
import { rulesInBrief } from '../../../renderer/screens/dialogs/rules-in-brief';
import { parseWhole } from '../../../renderer/ui/controls/whole-number';
import { sensibleIntent } from '../../support/test-game';
import { TOWN } from '../../support/town';
import { showTable } from '../support/window';

const POUNDS = /.{0,60}(?:£|\bpounds?\b).{0,30}/i;

/** A game between every level, with all that the engine can say about it. */
function playOut(board, rules, seed) {
  let game = createGame({ board, rules: { ...rules, roundLimit: 40 }, names: [...LEVELS], seed });
  const minds = LEVELS.map((level, seat) => createMind(level, seat, seed));
  const [said, payments] = [[], []];
  while (game.table.decision.kind !== 'over') {
    const { table } = game;
    const move = decide(table, minds[table.decision.seat], { people: LEVELS.map(() => false), moods: true });

    const refusal = refusalOf(table, { type: 'bid', amount: 99_999 });
    if (table.decision.kind !== 'end') said.push(JSON.stringify(advise(table)));
    said.push(explainRefusal(table, refusal));
    if (move.remark) said.push(...CHARACTERS.map((who) => describeRemark(table, move.remark, who)));
    const outcome = step(game, move.action);
    game = outcome.game;
    said.push(...outcome.events.map((event) => describeEvent(game.table, event)));
    payments.push(...outcome.events.filter(({ type }) => type === 'paid'));
  }
  const paidFor = (cause) =>
    new Set(payments.filter(({ reason }) => reason === cause).map(({ amount }) => amount));
  return { said: said.join('\n'), salaries: paidFor('salary'), bails: paidFor('bail') };
}

test.each(['tycoon', 'veteran'])('a whole %s game pays and speaks as its board says', (preset) => {
  const { said, salaries, bails } = playOut(TOWN, PRESETS[preset], 1);
  expect(said).toContain('collects a salary of 150\u00a0kr');
  expect(POUNDS.exec(said)?.[0]).toBeUndefined();
  expect([salaries, bails]).toEqual([new Set([150]), new Set([80])]);
});

test('every level plays out a game with no salary and no bail, and reckons no sum as NaN', () => {
  const { said } = playOut({ ...TOWN, salary: 0, bail: 0 }, PRESETS.tycoon, 1);
  expect(said).toContain('kr');
  expect(said).not.toMatch(/NaN|Infinity/);
});

test('the table shows no pound sign from the first throw to the last', () => {
  const rules = { ...PRESETS.classic, startingCash: 500, roundLimit: 8 };
  const { game } = showTable({ board: TOWN, seats: ['person', 'normal'], rules, settings: { hints: true } });
  while (game.view.stage !== 'GAME_OVER') {
    expect(document.body.innerHTML).toContain('&nbsp;kr');
    expect(POUNDS.exec(document.body.innerHTML)?.[0]).toBeUndefined();
    const intent = sensibleIntent(game.view);
    act(() => void (intent ? game.send(intent) : game.timers.runNext()));
  }
}, 60_000);

test('How to play gives the board’s salary and bail', () => {
  const text = JSON.stringify(
    rulesInBrief(TOWN, { ...PRESETS.veteran, targetWorth: 5000, goBonus: 10 }, null),
  );
  expect(text).toMatch(/Passing Go pays 150\skr.*Pay 80\skr or use a jail card/);
  expect(text).not.toMatch(POUNDS);
});

test('a sum may be typed with the board’s sign, and with no other letters', () => {
  const typed = ['1,200 kr', 'KR20', '€20', '20', '2k', '-20', '1.5', 'kr', '2 0'];
  expect(typed.map((text) => parseWhole(text, TOWN))).toEqual([
    1200,
    20,
    20,
    20,
    null,
    null,
    null,
    null,
    null,
  ]);
});
