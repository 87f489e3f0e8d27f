// What a move does to everyone's chance of winning, with the dice and the cards still unknown.

import type { Action } from '../../model/action';
import { expectedThrows, isDouble, THROWS, totalOf } from '../../model/dice';
import type { GameEvent, Play } from '../../model/event';
import {
  decisionBehindOffer,
  type Dice,
  type InterruptibleDecision,
  type Offer,
  type Table,
} from '../../model/game';
import { stepInPlace } from '../../rules/step';
import { isLastRound } from '../../rules/wealth';
import { decideBy } from '../decide';
import { evaluate } from '../evaluator/evaluate';
import { EXPERT } from '../expert/expert';
import { createMind } from '../mind';
import { decksOf, isChancy, rehearsal, tableAfter } from '../rehearsal';

/** Stops a rehearsal that would not end. An estate sold at auction takes a few hundred moves. */
const MAX_MOVES_AHEAD = 2000;

/** Each double, and one throw for each other total, with the chance of all that play as it does. */
const OUTCOMES = [THROWS.filter(isDouble), THROWS.filter((dice) => !isDouble(dice))].flatMap((throws) =>
  throws.flatMap((dice) => {
    const isAlike = (other: Dice): boolean => throws.includes(other) && totalOf(other) === totalOf(dice);
    return throws.find(isAlike) === dice ? { dice, share: expectedThrows(isAlike) } : [];
  }),
);

/** The evaluator's figures, with no look ahead. They are exact when all that is left of the game is to end a turn. */
export function firstSight(table: Table): number[] {
  const ended = table.decision.kind === 'end' && isLastRound(table) && tableAfter(table, [{ type: 'end' }]);
  return evaluate(ended && ended.decision.kind === 'over' ? ended : table);
}

function weighted(outcomes: { chances: number[]; share: number }[]): number[] {
  return outcomes[0].chances.map((_, seat) =>
    outcomes.reduce((sum, { chances, share }) => sum + share * chances[seat], 0),
  );
}

function overEveryCard(table: Table, action: Action, dice?: Dice): number[] {
  const outcome = (cut: number, emit?: Play['emit']): number[] => {
    const play = { ...rehearsal(table, cut, dice), emit };
    stepInPlace(play, action);
    return firstSight(play.table);
  };
  const events: GameEvent[] = [];
  const first = outcome(0, (event) => events.push(event));
  const drawn = events.find((event) => event.type === 'cardDrawn');
  if (!drawn) return first;
  const cards = decksOf(table)[drawn.deck];
  return weighted(
    cards.map((_, cut) => ({ chances: cut === 0 ? first : outcome(cut), share: 1 / cards.length })),
  );
}

/** The average first sight of all that a chancy action may lead to. */
export function overEveryThrow(table: Table, action: Action): number[] {
  if (action.type !== 'roll') return overEveryCard(table, action);
  return weighted(
    OUTCOMES.map(({ dice, share }) => ({ chances: overEveryCard(table, action, dice), share })),
  );
}

/** What Expert would do for the awaited player if it made no offers. */
export function usualMove(table: Table, judgement = EXPERT): Action {
  const people = table.players.map((_, seat) => seat !== table.decision.seat);
  const { action } = decideBy(judgement, table, createMind('expert', 0, 0), {
    people,
    offersMuted: true,
    moods: false,
  });
  return action.type === 'offer' ? { type: 'reject' } : action;
}

/** The table once everyone has made the usual moves, and no deal, as far as the next throw or card. */
export function settled(from: Table): { table: Table; gamble?: Action } {
  const play = rehearsal(from);
  const { table } = play;
  for (let moves = 0; moves < MAX_MOVES_AHEAD; moves++) {
    const { kind } = table.decision;
    if (kind === 'roll' || kind === 'over') break;
    const action: Action = kind === 'trade' ? { type: 'reject' } : usualMove(table);
    if (isChancy(table, action)) return { table, gamble: action };
    stepInPlace(play, action);
  }
  return { table };
}

/**
 * The evaluator is asked only once the table is settled, so the usual move never changes these figures, and nor
 * does an offer until it is accepted.
 */
export function settledChances(from: Table): number[] {
  const { table, gamble } = settled(from);
  return gamble ? overEveryThrow(table, gamble) : evaluate(table);
}

export interface Plan {
  /** Any work on the estate comes first, and the answer or the offer last. */
  actions: Action[];
  /** The awaited player's chance of winning after it. */
  chance: number;
}

/** An offer at the end of a plan stands for the deal done. */
export function carriedOut(actions: Action[]): Action[] {
  return actions.at(-1)?.type === 'offer' ? [...actions, { type: 'accept' }] : actions;
}

/** Everyone's chances after legal actions, averaged over every throw and card that the last may lead to. */
export function chancesAfter(table: Table, plan: Action[]): number[] {
  const actions = carriedOut(plan);
  const [ready, last] = [tableAfter(table, actions.slice(0, -1)), actions[actions.length - 1]];
  if (!isChancy(ready, last)) return settledChances(tableAfter(ready, [last]));
  return ready.decision.kind === 'roll' ? settledChances(ready) : overEveryThrow(ready, last);
}

/** By seat, the chances of winning without a trade and with it. It may be the open offer, or one yet to be made. */
export function chancesOfOffer(table: Table, offer: Offer): { before: number[]; after: number[] } {
  const interrupted = decisionBehindOffer(table) as InterruptibleDecision;
  const open: Table = { ...table, decision: { kind: 'trade', seat: offer.to, offer, interrupted } };
  const chancesIf = (type: 'accept' | 'reject'): number[] => settledChances(tableAfter(open, [{ type }]));
  return { before: chancesIf('reject'), after: chancesIf('accept') };
}
