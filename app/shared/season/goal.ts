// How a challenge stands: one pure function of its log and its table.

import { ranking, worthOf, type Table } from '@property-tycoon/engine';
import { isInGame } from '@property-tycoon/engine/rules';
import { t } from '../language';
import type { Entry } from '../log';
import { money } from '../words/phrases';
import { CHALLENGER, MEASURES, type Conditions, type MeasureName } from './measures';

export const MAX_STARS = 3;
/** Of a goal's figure, or of the richest rival's worth. */
const NEAR_SHARE = 0.8;

interface Goal {
  /**
   * `reach` is won as soon as all that it needs is met, and `last` by meeting it when the rounds are up. Either is lost
   * as soon as a ceiling is passed. `win` is the rules' own ending at a round limit, and needs nothing.
   */
  kind: 'reach' | 'last' | 'win';
  rounds: number;
  needs?: Conditions;
}

export interface Aims {
  goal: Goal;
  /** Each adds a star to the one for the goal, if it is met as the goal is won. */
  stars: Conditions[];
}

export interface Reading {
  measure: MeasureName;
  target: number;
  figure: number;
  isMet: boolean;
}

export interface Standing {
  outcome: 'won' | 'lost' | null;
  needs: Reading[];
  extras: Reading[];
  stars: number;
}

function readingsOf(conditions: Conditions, table: Table, log: Entry[]): Reading[] {
  return (Object.entries(conditions) as [MeasureName, number][]).map(([measure, target]) => {
    const { of, isCeiling } = MEASURES[measure];
    const figure = of(table, log);
    return { measure, target, figure, isMet: isCeiling ? figure <= target : figure >= target };
  });
}

export const isBroken = ({ measure, isMet }: Reading): boolean =>
  !isMet && MEASURES[measure].isCeiling === true;

function outcomeOf({ kind, rounds }: Goal, needs: Reading[], table: Table): Standing['outcome'] {
  const { decision, players, round } = table;
  // So whoever outlasts every rival has won, whatever the goal.
  if (decision.kind === 'over') return decision.winners.includes(CHALLENGER) ? 'won' : 'lost';
  if (needs.some(isBroken) || !isInGame(players[CHALLENGER])) return 'lost';
  const isMet = needs.every((need) => need.isMet);
  if (round > rounds) return isMet ? 'won' : 'lost';
  return kind === 'reach' && isMet ? 'won' : null;
}

export function standingOf({ goal, stars }: Aims, table: Table, log: Entry[]): Standing {
  const needs = readingsOf(goal.needs ?? {}, table, log);
  const extras = stars.flatMap((conditions) => readingsOf(conditions, table, log));
  const outcome = outcomeOf(goal, needs, table);
  return {
    outcome,
    needs,
    extras,
    stars: outcome === 'won' ? 1 + extras.filter(({ isMet }) => isMet).length : 0,
  };
}

/** Who has won a game that is still going, if its goal is settled. A lost goal goes to the richest rival. */
export function winnersOf(aims: Aims, table: Table, log: Entry[]): number[] | null {
  const { outcome } = standingOf(aims, table, log);
  if (outcome === null || table.decision.kind === 'over') return null;
  return [outcome === 'won' ? CHALLENGER : ranking(table).find(({ seat }) => seat !== CHALLENGER)!.seat];
}

/** Whether a lost goal ran out of rounds with little left to do. */
export function wasNear({ goal }: Aims, table: Table, log: Entry[]): boolean {
  if (!isInGame(table.players[CHALLENGER])) return false;
  const worth = worthOf(table, CHALLENGER);
  if (goal.kind === 'win') return worth >= NEAR_SHARE * (worth - MEASURES.lead.of(table, log));
  return readingsOf(goal.needs ?? {}, table, log).every(
    (need) => !isBroken(need) && (need.isMet || need.figure >= NEAR_SHARE * need.target),
  );
}

export function goalWords({ kind, rounds, needs }: Goal): string {
  if (kind === 'reach') return t('Within {rounds} rounds:', { rounds });
  if (kind === 'win') return t('Be the richest after {rounds} rounds.', { rounds });
  return needs ? t('Survive {rounds} rounds, and:', { rounds }) : t('Survive {rounds} rounds.', { rounds });
}

export function conditionWords({ board }: Table, { measure, target }: Reading): string {
  return MEASURES[measure].words({ count: target, sum: money(board, target) });
}
