import { STANDARD_BOARD } from '@property-tycoon/engine';
import { boardSchema } from '../../../app/shared/schemas/engine';

function complaints(change) {
  const board = structuredClone(STANDARD_BOARD);
  change(board);
  const issues = boardSchema.safeParse(board).error?.issues ?? [];
  return issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
}

const card = (effect) => ({ text: 'A card', effect });

test('the standard board is playable', () => {
  expect(boardSchema.parse(STANDARD_BOARD)).toEqual(STANDARD_BOARD);
});

test.each([
  [(b) => b.squares.pop(), /^squares: .*multiple of four, but this has 39/],
  [(b) => b.squares.splice(12), /^squares: .*this has 12/],
  [(b) => (b.squares[0].kind = 'freeParking'), /^squares.0: the first square must be Go/],
  [(b) => (b.squares[20].kind = 'go'), /^squares.20: only the first/],
  [(b) => (b.squares[10].kind = 'freeParking'), /^squares: the board has no jail/],
  [(b) => (b.squares[20].kind = 'jail'), /^squares.20: .*already has a jail, on square 11/],
  [(b) => (b.squares[2].deck = 'constructor'), /^squares.2.deck: there is no deck/],
  [(b) => (b.squares[1].group = 'toString'), /^squares.1.group: .*no colour/],
  [(b) => (b.squares[1].price = 0), /^squares.1.price: must be a whole number from 1 to 1,000,000/],
  [(b) => b.squares[1].rents.pop(), /^squares.1.rents: needs seven/],
  [(b) => (b.squares[1].name = 'x'.repeat(61)), /^squares.1.name: .*limit of 60/],
  [(b) => (b.name = 'Bell\u0007'), /^name: holds a control character/],
  [(b) => (b.decks.potLuck = []), /^decks.potLuck: a deck has 1 to 100/],
  [(b) => (b.decks.potLuck[0].effect = { kind: 'advance', to: 41 }), /there is no square 41/],
  [(b) => (b.decks.potLuck[0].effect = { kind: 'back', steps: 40 }), /a whole lap/],
  [(b) => delete b.deckNames.potLuck, /^decks.potLuck: the deck has no name/],
])('refuses %s', (change, complaint) => {
  expect(complaints(change)).toEqual([expect.stringMatching(complaint)]);
});

describe('chains of cards', () => {
  const toPotLuck = card({ kind: 'advance', to: 3 });

  test('are allowed even if only the limit on cards to a throw ends them', () => {
    const loop = (b) => {
      b.decks.potLuck = [card({ kind: 'fineOrDraw', amount: 5, deck: 'opportunity' })];
      b.decks.opportunity = [toPotLuck, card({ kind: 'jailCard' })];
    };
    expect(complaints(loop)).toEqual([]);
  });

  test('are allowed if a card is sure to come up and end them', () => {
    expect(complaints((b) => b.decks.potLuck.push(toPotLuck))).toEqual([]);
    expect(complaints((b) => (b.decks.opportunity = [toPotLuck]))).toEqual([]);
  });
});
