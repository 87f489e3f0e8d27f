import type { Board, Card, Square } from '../model/board';
import { BOARD_RANGES, RENT_STEPS, type Strictness } from '../model/limits';
import { BoardError, firstProblems, type Problem } from '../model/problems';
import {
  byKind,
  fieldsOf,
  listOf,
  oneOf,
  optional,
  recordOf,
  text,
  whole,
  type Range,
  type Shape,
  type Variants,
} from '../model/shape';
import { flawsOf, missingParts } from './board-flaws';
import { EFFECT_KINDS, effectEntry, type EffectField } from './effects';

function boardShape(strictness: Strictness): Shape {
  const strict = strictness === 'limits';
  const within = ({ least, most }: Range): Shape => (strict ? whole(least, most) : whole(0));
  const forShow = (shape: Shape): Shape => (strict ? shape : optional(shape));
  const [money, price] = [within(BOARD_RANGES.money), within(BOARD_RANGES.price)];
  const place = { name: text, picture: optional(text) };
  const rents = listOf(money, RENT_STEPS, strict ? RENT_STEPS : Infinity);
  const square = byKind({
    street: { ...place, group: text, price, houseCost: price, rents },
    station: { ...place, price },
    utility: { ...place, price },
    card: { ...place, deck: text },
    tax: { ...place, amount: money },
    go: place,
    jail: place,
    freeParking: place,
    goToJail: place,
  } satisfies Variants<Square>);
  const fieldShape = (field: EffectField): Shape => {
    if (field.holds === 'choice') return oneOf(field.among);
    if (field.holds === 'deck') return text;
    const figure = within(BOARD_RANGES[field.holds]);
    return field.optional ? optional(figure) : figure;
  };
  const effects = EFFECT_KINDS.map((kind) => {
    const fields = Object.entries(effectEntry({ kind }).fields);
    return [kind, Object.fromEntries(fields.map(([key, field]) => [key, fieldShape(field)]))] as const;
  });
  return fieldsOf<Board>({
    name: forShow(text),
    squares: listOf(square),
    stationRents: listOf(money, strict ? 1 : 0),
    utilityMultipliers: listOf(within(BOARD_RANGES.multiplier), strict ? 1 : 0),
    decks: recordOf(listOf(fieldsOf<Card>({ text, effect: byKind(Object.fromEntries(effects)) }))),
    deckNames: forShow(recordOf(text)),
    groupColours: forShow(recordOf(text)),
    salary: optional(money),
    bail: optional(money),
    currency: optional(text),
    currencySide: optional(oneOf(['before', 'after'])),
    picture: optional(text),
  });
}

export function boardProblems(board: unknown, strictness: Strictness): Problem[] {
  const malformed = firstProblems(boardShape(strictness)(board, []));
  if (malformed.length > 0) return malformed;
  return firstProblems((strictness === 'limits' ? flawsOf : missingParts)(board as Board));
}

/** Returns the board, or throws a `BoardError`. */
export function checkBoard(board: unknown): Board {
  const problems = boardProblems(board, 'limits');
  if (problems.length > 0) throw new BoardError(problems);
  return board as Board;
}

const playable = new WeakSet<Board>();

/** A board is looked at once, since the simulator opens thousands of games on it. */
export function checkPlayable(board: Board): void {
  if (playable.has(board)) return;
  const problems = boardProblems(board, 'play');
  if (problems.length > 0) throw new BoardError(problems);
  playable.add(board);
}
