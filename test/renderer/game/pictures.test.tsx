import { createGame, PRESETS } from '@property-tycoon/engine';
import { act, screen } from '@testing-library/react';
import { openSession } from '../../../app/flow/session';
import board from '../../../assets/boards/sandcastle-bay.json';
import { rulesInBrief } from '../../../renderer/screens/dialogs/rules-in-brief';
import { sensibleIntent, setupOf } from '../../support/test-game';
import { findButton, panel, showTable } from '../support/window';

const [BOATS, COTTAGE] = [1, 3];
const answers = () => [...panel().querySelectorAll('button')].map(({ textContent }) => textContent);

/** Ann is about to throw a three, and land on Cottage. */
function showAt({ cash = 12, owners = {}, buildings = {}, speed = 'instant', dice = [1, 2], card = 0 } = {}) {
  const setup = setupOf({ rules: { ...PRESETS.pocket, dealtDeeds: 0 } });
  const prepared = createGame({ board, rules: setup.rules, names: ['Ann', 'Bob'], seed: 1 });
  prepared.chance.scriptedDice = [dice];
  prepared.chance.decks.potLuck = [card];
  prepared.table.players[0].cash = cash;
  Object.assign(prepared.table.owners, owners);
  Object.assign(prepared.table.buildings, buildings);
  const shown = showTable({ speed, session: openSession('game', setup, board, { seed: 1, prepared }) });
  act(() => void shown.game.act('roll').untilWaiting());
  return shown;
}

test('the coach speaks to a child with no figures', async () => {
  const { user } = showAt();
  await user.keyboard('c');
  expect(screen.getByLabelText('Coach', { selector: '.note' })).toHaveTextContent(
    /^Buy it, and whoever lands here pays you.$/,
  );
  expect(document.body).not.toHaveTextContent('%');
});

test('a price is coins to count, and a street that is bought can be built on at once', async () => {
  const { press, settle, game } = showAt();
  expect(panel().querySelectorAll('.coins i')).toHaveLength(3);
  expect(answers()).toEqual(['Buy for £3', 'No, thanks']);
  await press('Buy for £3');
  settle();
  await press('Build £2: Cottage');
  expect(game.view.table.buildings[COTTAGE]).toBe(1);
  expect(['Build', 'Trade', 'Raise cash'].map(findButton)).toEqual([null, null, null]);
});

test('one key buys, builds and ends the turn', async () => {
  const { user, settle, game } = showAt();
  for (const name of ['Buy for £3', 'Build £2: Cottage', 'End turn']) {
    expect(findButton(name)).toHaveFocus();
    await user.keyboard(' ');
    settle();
  }
  expect(game.view.table).toMatchObject({ turn: 1, buildings: expect.arrayContaining([1]) });
});

test.each([
  ['A pirate chest!', '.card-drawn + .passing .coins i', 4],
  ['Sand in the beds!', '.who + .passing .coins i', 2],
  ['Home for tea!', '.passing + .place-picture', 1],
])('the card “%s” is a picture of what it does', (text, parts, count) => {
  showAt({ dice: [2, 4], card: board.decks.potLuck.findIndex((card) => card.text === text) });
  expect(panel()).toHaveAccessibleName(text);
  expect(panel().querySelectorAll(parts)).toHaveLength(count);
});

test('coins that are lacking are gaps, and nobody is asked to raise them', () => {
  showAt({ cash: 1, owners: { [BOATS]: 0 } });
  expect(panel().querySelectorAll('.lacking')).toHaveLength(2);
  expect(answers()).toEqual(['Continue']);
});

test('a full purse is stacks of ten, and the coins left over', () => {
  showAt({ cash: 35 });
  const purse = document.querySelector('.purse');
  expect(['.ten', 'i:not(.ten)'].map((coin) => purse.querySelectorAll(coin).length)).toEqual([3, 5]);
});

test('a rent is a picture, and moves both pieces in the race', () => {
  showAt({ owners: { [COTTAGE]: 1 }, speed: 'normal' });
  expect(panel()).toHaveAccessibleName('Bob gets £2!');
  expect(panel().querySelectorAll('.who')).toHaveLength(2);
  expect(screen.getByLabelText('Race to £60')).toHaveTextContent('Ann: £10Bob: £17');
});

test('a debt takes one press', async () => {
  const { press, cashOf, game } = showAt({
    cash: 0,
    owners: { [BOATS]: 0, [COTTAGE]: 1 },
    buildings: { [BOATS]: 2 },
  });
  expect(answers()).toEqual(['Pay £2']);
  await press('Pay £2');
  expect([cashOf(0), cashOf(1), game.view.table.buildings[BOATS]]).toEqual([0, 14, 1]);
});

test('whoever has nothing left is let down gently', async () => {
  const { press, settle } = showAt({ cash: 0, owners: { [COTTAGE]: 1 }, speed: 'normal' });
  await press('Continue');
  settle();
  expect(panel()).toHaveAccessibleName('Well played, Ann!');
});

test('the race ends with a crown, and no chart', () => {
  const { game } = showAt({ cash: 60, speed: 'normal' });
  act(() => void game.until(({ beat }) => beat?.event.type === 'gameOver', sensibleIntent));
  expect(panel().querySelectorAll('.crowned')).toHaveLength(1);
});

test('How to play tells only of what a child will meet', () => {
  const told = rulesInBrief(board, PRESETS.pocket, null)
    .flatMap(({ points }) => points)
    .join(' ');
  expect(told).toContain('Race to £60!');
  expect(told).not.toMatch(/mortgage|auction|trad|station|group|bankrupt|%|\d{3}/i);
});
