import {
  bestDecision,
  costliestDecisions,
  isMistake,
  reviewGame,
  type Verdict,
} from '@property-tycoon/engine/analysis';
import type { GameReview, ShownVerdict, PersonReview } from '../shared/contract/review';
import type { Tally } from '../shared/rate';
import { mainOccupants, personAt, seatsAt } from '../shared/seat-changes';
import type { Save } from './format';
import { openingOf, Replay } from './replay';

/** The two sums behind one player's rate. */
export function tallyOf(own: Verdict[], chances: number[][]): Tally {
  return {
    play: own.reduce((sum, { play }) => sum + play, 0),
    held: own.reduce((sum, { action, seat }) => sum + chances[action - 1][seat], 0),
  };
}

/** Reviews as much of a save as still replays. `onProgress` is told how many of its actions are done. */
export function reviewOf(save: Save, onProgress?: (done: number) => void): GameReview {
  const { setup, seatChanges, eventCount } = save.session;
  const rounds: number[] = [];
  const replay = new Replay(save, ({ round }) => rounds.push(round));
  const { actions, shortfall } = replay.outline;
  const record = save.record.slice(0, actions);
  const eventsBefore = [0];
  for (const [index, { events }] of record.entries()) eventsBefore.push(eventsBefore[index] + events.length);

  const { chances, fortunes, verdicts } = reviewGame(
    openingOf(save).game,
    record.map(({ action }) => action),
    { sittersAt: (index) => seatsAt(setup.seats, seatChanges, eventsBefore[index]), onProgress },
  );

  const byPerson = new Map<string, { name: string; seat: number; own: Verdict[] }>();
  for (const verdict of verdicts) {
    const { seat, action } = verdict;
    const name = personAt(setup.seats, seatChanges, seat, eventsBefore[action - 1]);
    if (name === null) continue;
    const person = byPerson.get(name) ?? { name, seat, own: [] };
    byPerson.set(name, person);
    person.own.push(verdict);
  }
  const withTable = (verdict: Verdict): ShownVerdict => ({
    ...verdict,
    table: replay.frame(verdict.action - 1).table,
  });
  const people = [...byPerson.values()].map(({ name, seat, own }): PersonReview => {
    const best = bestDecision(own);
    return {
      name,
      seat,
      ...tallyOf(own, chances),
      mistakes: own.filter(isMistake).length,
      costliest: costliestDecisions(own).map(withTable),
      best: best ? withTable(best) : null,
    };
  });

  return {
    seats: mainOccupants(setup.seats, seatChanges, eventCount),
    chances,
    rounds,
    fortunes,
    people: people.sort((one, other) => one.seat - other.seat),
    mistakes: verdicts.filter(isMistake).sort((one, other) => other.cost - one.cost),
    shortfall,
  };
}
