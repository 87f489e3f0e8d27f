import { STANDARD_BOARD } from '@property-tycoon/engine';
import fc from 'fast-check';
import { fitText, LINE_HEIGHT } from '../../../renderer/board/fit-text';
import { frontageOf } from '../../../renderer/board/frontages';
import { boardSizeIn, geometryOf, lowRow, spotsIn } from '../../../renderer/board/geometry';
import { dangersOf, describeSquare } from '../../../renderer/board/square-facts';
import { contrast, signboardOf, TOKEN_COLOURS } from '../../../renderer/ui/art/colours';
import { gameAt } from '../../support/positions';

const SLACK = 1e-6;
const check = (property) => fc.assert(property, { seed: 1, numRuns: 150 });
const overlap = (one, other) =>
  Math.max(0, Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) - SLACK) *
  Math.max(0, Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) - SLACK);
const geometries = fc
  .record({
    quarter: fc.integer({ min: 4, max: 15 }),
    width: fc.integer({ min: 660, max: 3400 }),
    height: fc.integer({ min: 590, max: 2160 }),
  })
  .map(({ quarter, ...room }) => geometryOf(quarter * 4, boardSizeIn(room)));

test('the squares and the centre tile a board of any size exactly', () =>
  check(
    fc.property(geometries, ({ cells, centre, width, height }) => {
      const boxes = [...cells.map(({ box }) => box), centre];
      expect(boxes.reduce((area, box) => area + box.width * box.height, 0)).toBe(width * height);
      expect(boxes.some((box, at) => boxes.slice(at + 1).some((other) => overlap(box, other) > 0))).toBe(
        false,
      );
    }),
  ));

test('up to six pieces stand apart, and neither they nor buildings cover any name or rent', () =>
  check(
    fc.property(geometries, fc.integer({ min: 1, max: 6 }), ({ cells, unit }, count) => {
      const clashes = cells.filter(({ tokens, buildings }, square) => {
        const near = [-2, -1, 0, 1, 2].map((step) => cells.at((square + step) % cells.length));
        const lettering = near.flatMap(({ name, price }) => [name, price]);
        const spots = spotsIn(tokens, count, 52 * unit);
        const boxesAt = (share) =>
          spots.map(({ x, y, size }) => ({
            x: x - (size * share) / 2,
            y: y - (size * share) / 2,
            width: size * share,
            height: size * share,
          }));
        const bodies = boxesAt(count < 4 ? 0.62 : 0.88);
        return (
          [buildings, ...boxesAt(1)].some((box) => lettering.some((other) => overlap(box, other) > 0)) ||
          bodies.some((box, at) => bodies.slice(at + 1).some((other) => overlap(box, other) > 0))
        );
      });
      expect(clashes).toEqual([]);
    }),
  ));

test('pieces and buildings keep to their own square, and off each other', () =>
  check(
    fc.property(geometries, fc.integer({ min: 1, max: 6 }), ({ cells, unit }, count) => {
      const piecesIn = (place) =>
        spotsIn(place, count, 52 * unit).map(({ x, y, size }) => ({
          x: x - size / 2,
          y: y - size / 2,
          width: size,
          height: size,
        }));
      const faults = cells.filter((cell) => {
        const all = [cell.buildings, lowRow(cell, 'frontage'), ...piecesIn(cell.tokens)];
        return all.some((box) => overlap(box, cell.box) < box.width * box.height - 0.01);
      });
      expect(faults).toEqual([]);
    }),
  ));

test.each([1, 2, 6, 8, 10, 14])(
  '%i groups each have one frontage, and share none while any is left',
  (count) => {
    const street = STANDARD_BOARD.squares[1];
    const squares = Array.from({ length: 2 * count }, (_, at) => ({
      ...street,
      group: `Group ${at >> 1}`,
      price: 400 - 10 * at,
    }));
    const board = { ...STANDARD_BOARD, squares };
    const fronts = squares.map((_, at) => frontageOf(board, at));
    expect(fronts.filter((front, at) => front !== fronts[at ^ 1])).toEqual([]);
    expect(new Set(fronts).size).toBe(Math.min(count, 10));
    expect(fronts.at(-1)).toBe(frontageOf(STANDARD_BOARD, 1));
  },
);

test('the dearest rent is the highest that can be charged now, and is read aloud', () => {
  const tableWith = (heights) =>
    gameAt({
      players: [
        { name: 'Ann', deeds: { 'James Webb Way': heights, 'Turing Heights': heights } },
        { name: 'Bob' },
      ],
    }).table;
  const table = tableWith('hotel');
  expect([...dangersOf(table).entries()].filter(([, danger]) => danger)).toEqual([
    [37, 'steep'],
    [39, 'dearest'],
  ]);
  expect(describeSquare(table, 39)).toContain('Top rent on the board.');
  expect(describeSquare(table, 37)).not.toContain('Top rent');
  for (const harmless of [0, 'mortgaged']) expect(dangersOf(tableWith(harmless)).filter(Boolean)).toEqual([]);
});

describe('fitting text', () => {
  const measure = (text) => [...text].length / 2;

  test('wraps between words before it shrinks', () => {
    expect(fitText('The Old Creek', { width: 45, height: 30 }, 12, measure)).toEqual({
      lines: ['The Old', 'Creek'],
      fontSize: 12,
    });
  });

  test('breaks a script that has no spaces', () => {
    expect(fitText('東京都千代田区丸の内一丁目', { width: 42, height: 30 }, 12, measure).lines).toEqual([
      '東京都千代田区',
      '丸の内一丁目',
    ]);
  });

  test('never leaves its box, and marks anything left out', () =>
    check(
      fc.property(
        fc.stringMatching(/^[a-z ]{1,60}$/),
        fc.integer({ min: 25, max: 200 }),
        fc.integer({ min: 10, max: 60 }),
        (text, width, height) => {
          const { lines, fontSize } = fitText(text, { width, height }, 12, measure);
          expect(lines.length * fontSize * LINE_HEIGHT).toBeLessThanOrEqual(height + SLACK);
          expect(Math.max(...lines.map(measure)) * fontSize).toBeLessThanOrEqual(width + SLACK);
          const shown = lines.join('').replaceAll(' ', '');
          expect(shown.endsWith('…') || shown === text.replaceAll(' ', '')).toBe(true);
        },
      ),
    ));
});

test('lettering is readable on any group’s colour, and on every player’s', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  for (const colour of Object.values(TOKEN_COLOURS))
    expect(contrast(colour, '#ffffff')).toBeGreaterThanOrEqual(4.5);
  check(
    fc.property(fc.stringMatching(/^#[0-9a-f]{6}$/), (colour) => {
      const { fill, ink } = signboardOf(colour);
      expect(contrast(fill, ink)).toBeGreaterThanOrEqual(4.5);
    }),
  );
});
