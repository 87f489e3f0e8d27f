import { STANDARD_BOARD } from '@property-tycoon/engine';
import { tryOut } from '@property-tycoon/engine/analysis';
import { keepMistakes, suspectsIn } from '../../../app/players/mistakes';
import { Review } from '../../../app/saves/review';
import { nextPuzzle, noteAnswer } from '../../../app/shared/puzzles/progress';
import { reasonsFor } from '../../../app/shared/puzzles/reasons';
import { progressSchema } from '../../../app/shared/puzzles/schema';
import { MainProcess } from '../../support/main-process';
import { blunderBy } from '../../support/blunder';
import { scratchFolder } from '../../support/scratch';

const PICTURE = '0123456789abcdef';
const HOME_MADE = {
  ...STANDARD_BOARD,
  name: 'Our town',
  picture: PICTURE,
  squares: STANDARD_BOARD.squares.map((square) => ({ ...square, picture: PICTURE })),
};
const PROVED = { pairs: 16, gain: 0.3, error: 0.05 };
const root = scratchFolder();

function reviewed(name, options = {}, trialOf = () => PROVED) {
  const folder = `${root}/${name}`;
  const { players } = new MainProcess(folder);
  const save = blunderBy(options.guest ? undefined : players.last.id, options);
  const deciders = new Review(save).people();
  const suspects = suspectsIn(save.session, deciders);
  const trials = Object.fromEntries(suspects.map(({ verdict }) => [verdict.crux, trialOf(verdict)]));
  const keep = () => {
    keepMistakes(players, save.session, { deciders, trials });
    return players.last.puzzles.mistakes;
  };
  return { players, keep, afterAKill: () => new MainProcess(folder).players.last.puzzles };
}

test('a mistake that playouts confirm comes back until it is solved, however often the game is reviewed', () => {
  const { players, keep, afterAKill } = reviewed('own', {}, (verdict) => tryOut(verdict, 1));
  const [{ id }, ...others] = keep();
  expect([others, keep()]).toMatchObject([[], [{ id }]]);
  const puzzle = nextPuzzle([], afterAKill(), 'all');
  expect(puzzle.answers[puzzle.right]).toEqual([{ type: 'reject' }]);
  expect(reasonsFor(puzzle)[0].reason.sentence).toBe(
    'The deal would let 1 build Orange up to £900 a visit, and give you no new group.',
  );
  expect(JSON.stringify(afterAKill())).not.toMatch(/Ann|Bob|squares/);

  const answer = (isRight) =>
    players.changePlayer(players.last.id, ({ puzzles }) => noteAnswer(puzzles, id, isRight));
  answer(false);
  expect(nextPuzzle([], afterAKill(), 'mistakes').id).toBe(id);
  answer(true);
  expect([keep(), afterAKill().mistakes, afterAKill().rung]).toEqual([[], [], 0]);
});

test('a doubt that playouts do not confirm is no puzzle, and nor is a guest’s mistake', () => {
  expect(reviewed('doubt', {}, () => ({ ...PROVED, gain: 0.03 })).keep()).toEqual([]);
  expect(reviewed('guest', { guest: true }).keep()).toEqual([]);
});

test('one from a home-made board keeps its squares and its rules, but holds on to no picture', () => {
  const { keep, afterAKill } = reviewed('town', { board: HOME_MADE, rules: 'classic' });
  keep();
  const { table } = nextPuzzle([], afterAKill(), 'mistakes');
  expect([table.board.name, table.rules.jail]).toEqual(['Our town', 'doubles']);
  expect(JSON.stringify(afterAKill())).not.toContain(PICTURE);
});

test('one that has been edited into nonsense is dropped, and costs nothing else', () => {
  const { keep, afterAKill } = reviewed('edited');
  keep();
  const [mistake] = afterAKill().mistakes;
  for (const changes of [
    { game: undefined },
    { answers: [[{ type: 'roll' }], [{ type: 'reject' }]] },
    { answers: [[{ type: 'build', square: 400 }], [{ type: 'reject' }]] },
    { table: { ...mistake.table, owners: [] } },
    { table: { ...mistake.table, buildings: mistake.table.buildings.with(0, 3) } },
  ])
    expect(progressSchema.parse({ rung: 7, mistakes: [{ ...mistake, ...changes }, mistake] })).toMatchObject({
      rung: 7,
      mistakes: [mistake],
    });
});
