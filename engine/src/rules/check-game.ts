import {
  BANK,
  CHARGE_REASONS,
  MAX_CARDS_TO_A_THROW,
  MAX_PLAYERS,
  MIN_PLAYERS,
  POT,
  STATUSES,
  TURN_SEQUELS,
  type Auction,
  type Bundle,
  type CardRef,
  type Chance,
  type Charge,
  type Decision,
  type Game,
  type InterruptibleDecision,
  type Offer,
  type Player,
  type Table,
} from '../model/game';
import { MAX_TURNS_TO_MISS } from '../model/limits';
import { withDefaults } from '../model/options';
import { firstProblems, GameError, type Problem } from '../model/problems';
import {
  anObject,
  byKind,
  fieldsOf,
  flag,
  listOf,
  oneOf,
  optional,
  orNull,
  recordOf,
  text,
  whole,
  type Shape,
  type Variants,
} from '../model/shape';
import { boardProblems } from './check-board';
import { rulesProblems } from './check-rules';
import { positionProblems } from './position-faults';
import { DOUBLES_TO_JAIL } from './turn';

const count = whole(0);
const dice = listOf(whole(1, 6), 2, 2);

function under(path: Problem['path'], problems: Iterable<Problem>): Problem[] {
  return firstProblems(problems).map((problem) => ({ ...problem, path: [...path, ...problem.path] }));
}

/** What the rest is measured against: the board, the rules and the number of seats. */
const outline = fieldsOf({
  table: fieldsOf({
    board: (board, path) => under(path, boardProblems(board, 'play')),
    rules: (rules, path) => under(path, rulesProblems(rules, 'play')),
    players: listOf(anObject, MIN_PLAYERS, MAX_PLAYERS),
  }),
});

function decisionShape(seat: Shape, square: Shape, charge: Shape): Shape {
  const bundle = fieldsOf<Bundle>({ deeds: listOf(square), cash: count, jailCards: optional(count) });
  const offer = fieldsOf<Offer>({ from: seat, to: seat, give: bundle, get: bundle });
  const auction = fieldsOf<Auction>({
    square,
    bidders: listOf(seat),
    highBid: count,
    highBidder: orNull(seat),
  });
  const interruptible: Variants<InterruptibleDecision> = {
    roll: { seat },
    end: { seat },
    jail: { seat },
    debt: { seat, charge },
  };
  return byKind({
    ...interruptible,
    buy: { seat, square },
    bid: { seat, auction },
    choice: { seat, amount: count, deck: text },
    trade: { seat, offer, interrupted: byKind(interruptible) },
    over: { seat: oneOf([null]), winners: listOf(seat, 1) },
  } satisfies Variants<Decision>);
}

function gameShape({ players, board: { squares } }: Table): Shape {
  const seatFrom = (least: number): Shape => whole(least, players.length - 1);
  const bySquare = (item: Shape): Shape => listOf(item, squares.length, squares.length);
  const [seat, square] = [seatFrom(0), whole(0, squares.length - 1)];
  const charge = fieldsOf<Charge>({
    from: seat,
    to: seatFrom(POT),
    amount: count,
    reason: oneOf(CHARGE_REASONS),
    square,
  });
  const player = fieldsOf<Player>({
    name: text,
    status: oneOf(STATUSES),
    cash: count,
    at: square,
    lapped: flag,
    jailTurns: count,
    turnsToMiss: optional(whole(1, MAX_TURNS_TO_MISS)),
    jailCards: listOf(fieldsOf<CardRef>({ deck: text, card: count })),
  });
  return fieldsOf<Game>({
    table: fieldsOf<Omit<Table, 'board' | 'rules'>>({
      players: listOf(player),
      owners: bySquare(seatFrom(BANK)),
      buildings: bySquare(count),
      mortgaged: bySquare(flag),
      pot: count,
      turn: seat,
      round: whole(1),
      dice: orNull(dice),
      doubles: whole(0, DOUBLES_TO_JAIL),
      cardsDrawn: optional(whole(0, MAX_CARDS_TO_A_THROW)),
      next: oneOf(TURN_SEQUELS),
      charges: listOf(charge),
      lots: optional(listOf(square)),
      decision: decisionShape(seat, square, charge),
      timeUp: flag,
      departed: listOf(seat),
    }),
    chance: fieldsOf<Chance>({
      random: listOf(whole(-(2 ** 31), 2 ** 31 - 1), 4, 4),
      decks: recordOf(listOf(count)),
      scriptedDice: listOf(dice),
    }),
  });
}

function refuse(problems: Iterable<Problem>): void {
  const first = firstProblems(problems);
  if (first.length > 0) throw new GameError(first);
}

/** Returns the game, with the default for each rule option that it lacks, or throws a `GameError`. */
export function checkGame(value: unknown): Game {
  refuse(outline(value, []));
  const { table, chance } = value as Game;
  refuse(gameShape(table)(value, []));
  const game = { table: { ...table, rules: withDefaults(table.rules) }, chance };
  refuse(positionProblems(game));
  return game;
}
