import { checkGame, PRESETS, STANDARD_BOARD, step } from '@property-tycoon/engine';
import { answerBy, gameAt } from '@property-tycoon/engine/analysis';
import { readFileSync } from 'node:fs';
import { openBox, packed } from '../../../app/shared/puzzles/box';
import { gradeOf, nextPuzzle, noteAnswer } from '../../../app/shared/puzzles/progress';
import { GRADES, THEMES } from '../../../app/shared/puzzles/puzzle';
import { reasonsFor } from '../../../app/shared/puzzles/reasons';
import { betterGroup } from '../../../app/shared/puzzles/reasons/prospects';
import { progressSchema } from '../../../app/shared/puzzles/schema';
import { nameOfAnswer } from '../../../app/shared/puzzles/answers';
import { edgesOver, HABIT_NAMES } from '../../../build/puzzles/habits';
import { sessionOf } from '../../support/test-game';

let box;
beforeAll(async () => (box = await openBox()));

describe('the box', () => {
  test('has at least 150 different puzzles, of every theme at every grade, and packs as it unpacks', () => {
    expect(box.length).toBeGreaterThanOrEqual(150);
    expect(new Set(box.map(({ id }) => id)).size).toBe(box.length);
    expect(new Set(box.map(({ table }) => JSON.stringify(table))).size).toBe(box.length);
    expect(new Set(box.map(({ theme, grade }) => theme + grade)).size).toBe(THEMES.length * GRADES);
    expect(box.map(packed)).toEqual(JSON.parse(readFileSync('assets/puzzles.json', 'utf8')));
  });

  test('each is a sound position, whose answers are legal, and whose wrong ones lose 8 points or more', () => {
    for (const { table, answers, right, wrong, chances } of box) {
      const game = gameAt(table, 1);
      expect(() => checkGame(game)).not.toThrow();
      expect([table.board, table.rules]).toEqual([STANDARD_BOARD, PRESETS.tycoon]);
      expect(wrong).not.toBe(right);
      expect(chances[right] - Math.max(...chances.toSpliced(right, 1))).toBeGreaterThanOrEqual(0.08);
      for (const answer of answers)
        answer.reduce((before, action) => {
          const result = step(before, action);
          expect(result.refusal).toBeUndefined();
          return result.game;
        }, game);
    }
  });

  test('no two answers to one read alike, and each but one has a sentence that agrees with its chance', () => {
    for (const puzzle of box) {
      const { id, answers, right, chances, lessons } = puzzle;
      const names = answers.map((_, answer) => nameOfAnswer(puzzle, answer));
      expect([id, new Set(names).size]).toEqual([id, answers.length]);
      const reasons = reasonsFor(puzzle);
      expect(reasons.map(({ reason }) => reason?.lesson)).toContain(lessons[0]);
      for (const { told, other, reason } of reasons)
        expect([id, reason?.sentence, chances[told] > chances[other]]).toEqual([
          id,
          expect.stringMatching(/^[^.]*£\d[^.]*\.$/),
          told === right,
        ]);
    }
  });

  test('what could be built counts a mortgage on every other deed, even one of a whole group', () => {
    const names = ['Sirat Mews', 'Ghengis Crescent', 'Ibis Close', 'The Old Creek', 'Gangsters Paradise'];
    const tableWith = (cash) => {
      const players = [{ cash, deeds: Object.fromEntries(names.map((name) => [name, 0])) }, {}];
      return sessionOf({ position: { players } }).game.table;
    };
    // The green streets raise £460, and two brown hotels cost £600.
    expect(betterGroup(tableWith(140), tableWith(0), 0)).toMatchObject({ group: 'Brown', rent: 450 });
  });

  test('no habit beats guessing by much: in all, in a theme, or at a grade', () => {
    const habitsThatPay = (puzzles, share) =>
      HABIT_NAMES.filter((_, habit) => edgesOver(puzzles)[habit] > share * puzzles.length);
    expect(habitsThatPay(box, 0.05)).toEqual([]);
    for (const theme of THEMES)
      expect([
        theme,
        habitsThatPay(
          box.filter((one) => one.theme === theme),
          0.12,
        ),
      ]).toEqual([theme, []]);
    for (let grade = 1; grade <= GRADES; grade++)
      expect([
        grade,
        habitsThatPay(
          box.filter((one) => one.grade === grade),
          0.2,
        ),
      ]).toEqual([grade, []]);
    // The check can fail: a box of nothing but bad offers is seen through.
    const badOffers = box.filter(({ answers, right }) => answers[right][0].type === 'reject');
    expect(habitsThatPay(badOffers, 0.2)).toContain('always refusing');
  });

  test('a better level solves more, and the higher grades are harder', () => {
    const scoreOf = (level, puzzles) =>
      puzzles.filter((puzzle, seed) => answerBy(level, puzzle, seed) === puzzle.right).length /
      puzzles.length;
    const [normal, hard, expert] = ['normal', 'hard', 'expert'].map((level) => scoreOf(level, box));
    expect([normal < hard, hard < expert]).toEqual([true, true]);
    const [easiest, hardest] = [1, GRADES].map((grade) =>
      scoreOf(
        'normal',
        box.filter((one) => one.grade === grade),
      ),
    );
    expect(easiest - hardest).toBeGreaterThan(0.4);
  });
});

describe('a player', () => {
  /** Gives the puzzles that were posed. */
  function sit(progress, count, isRight, topic = 'all', puzzles = box) {
    return Array.from({ length: count }, (_, turn) => {
      const puzzle = nextPuzzle(puzzles, progress, topic);
      noteAnswer(progress, puzzle.id, isRight(turn, puzzle));
      return puzzle;
    });
  }
  const newcomer = () => progressSchema.parse({});

  test('starts with the easiest, meets every theme, and climbs a grade for four right answers', () => {
    const progress = newcomer();
    const posed = sit(progress, 20, () => true);
    expect(posed.map(({ grade }) => grade).join('')).toBe('11112222333344445555');
    expect(new Set(posed.map(({ theme }) => theme))).toEqual(new Set(THEMES));
    expect(progress).toMatchObject({ run: 20, bestRun: 20, missed: [] });
    sit(progress, 2, () => false);
    expect([gradeOf(progress), progress.run, progress.bestRun]).toEqual([4, 0, 20]);
  });

  test('never has the same lesson, or one about the same group, twice running', () => {
    const posed = sit(newcomer(), 60, (turn) => turn % 4 > 0);
    const repeats = posed
      .slice(1)
      .filter(({ lessons }, last) => lessons.some((one) => posed[last].lessons.includes(one)));
    expect(repeats.map(({ id }) => id)).toEqual([]);
  });

  test('who is right at half of their first tries stays at the bottom', () => {
    const progress = newcomer();
    let firstTries = 0;
    sit(progress, 60, (_, { id }) => progress.missed.some((one) => one.id === id) || firstTries++ % 2 === 0);
    expect(gradeOf(progress)).toBe(1);
  });

  test('meets a missed puzzle again after eight others, until it is solved, and gains no rung by it', () => {
    const progress = newcomer();
    // A lesson that would repeat makes it wait longer.
    const plain = box.map((puzzle) => ({ ...puzzle, lessons: [] }));
    const ids = sit(progress, 30, (turn) => turn !== 0 && turn !== 9, 'all', plain).map(({ id }) => id);
    expect([...ids.keys()].filter((turn) => ids[turn] === ids[0])).toEqual([0, 9, 18]);
    expect(new Set(ids).size).toBe(28);
    const second = newcomer();
    sit(second, 10, (turn) => turn > 0, 'all', plain);
    expect(second.rung).toBe(8);
  });

  test('can keep to a theme, and go round again once all are solved', () => {
    const progress = newcomer();
    const bids = box.filter(({ theme }) => theme === 'bid');
    expect(new Set(sit(progress, bids.length, () => true, 'bid'))).toEqual(new Set(bids));
    const again = sit(progress, 6, () => false, 'bid');
    expect(new Set(again).size).toBeGreaterThan(2);
    expect([progress.solved.length, progress.missed]).toEqual([bids.length, []]);
  });
});
