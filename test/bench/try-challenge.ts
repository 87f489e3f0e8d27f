// One try at a challenge, as in the window: the rivals have moods, and take the first seat for a person.
import { createMind, observe } from '@property-tycoon/engine/computer';
import { stepInPlace } from '@property-tycoon/engine/rules';
import { standingOf } from '../../app/shared/season/goal';
import { CHALLENGER } from '../../app/shared/season/measures';
import { openingOf } from '../../app/shared/season/season';
import { SECONDS_A_TURN } from '../../app/shared/setup';
import { decide } from '../../engine/src/computer/decide';
import { challenger, PLANS } from './challenger';

/** A round with no other action was spent waiting. */
const WAITING = ['roll', 'end', 'pay', 'draw', 'stay', 'card', 'pass', 'reject', 'bankrupt'];

/** `player` is one of `PLANS`, or a level, which plays as it always does and has not read the goal. */
export function tryChallenge(challenge, player, seed) {
  const log = [];
  const game = openingOf(challenge, seed);
  const { table } = game;
  const rivals = challenge.rivals.map(({ level, character }, index) => ({
    ...createMind(level, index + 1, seed),
    character,
  }));
  const minds = [createMind(PLANS[player]?.level ?? player, CHALLENGER, seed), ...rivals];
  const context = { people: minds.map((_, seat) => seat === CHALLENGER), offersMuted: false, moods: true };
  const own = PLANS[player] && challenger(challenge.goal, PLANS[player], seed, minds, context);
  const emit = (event) => {
    log.push(event);
    for (const [index, mind] of rivals.entries()) observe(mind, index + 1, event, table);
  };
  const busyRounds = new Set();
  for (;;) {
    const { seat } = table.decision;
    const action = own && seat === CHALLENGER ? own(table) : decide(table, minds[seat], context).action;
    if (seat === CHALLENGER && !WAITING.includes(action.type)) busyRounds.add(table.round);
    const refusal = stepInPlace({ ...game, emit }, action);
    if (refusal) throw new Error(`${challenge.id}, ${player}, seed ${seed}: ${action.type}: ${refusal.code}`);
    const standing = standingOf(challenge, table, log);
    if (!standing.outcome) continue;
    const turns = log.filter(({ type }) => type === 'turnStarted');
    const seconds = turns.reduce(
      (sum, turn) => sum + SECONDS_A_TURN[turn.seat === CHALLENGER ? 'person' : 'computer'],
      SECONDS_A_TURN.person,
    );
    const rounds = Math.min(table.round, challenge.goal.rounds);
    return { ...standing, minutes: seconds / 60, busyShare: busyRounds.size / rounds, table };
  }
}

export function tries(challenge, player, firstSeed, count) {
  return Array.from({ length: count }, (_, game) => tryChallenge(challenge, player, firstSeed + game));
}

export const shareWith = (stars, results) =>
  results.filter((one) => one.stars >= stars).length / results.length;

/** The plan that a person would settle on after some practice. */
export function bestPlan(challenge, firstSeed, count) {
  const scores = Object.keys(PLANS).map((plan) => {
    const results = tries(challenge, plan, firstSeed, count);
    return { plan, score: shareWith(1, results) + shareWith(3, results) / 10 };
  });
  return scores.reduce((best, one) => (one.score > best.score ? one : best)).plan;
}
