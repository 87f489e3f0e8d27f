import {
  bestDecision,
  costliestDecisions,
  isMistake,
  reviewGame,
  type Verdict,
} from '@property-tycoon/engine/analysis';
import type { GameReview, ShownVerdict, PersonReview } from '../shared/contract/review';
import type { Tally } from '../shared/rate';
import { mainOccupants, personBefore, seatChangesIn, seatsAt } from '../shared/seat-changes';
import { nameKey } from '../shared/setup';
import type { Save } from './format';
import { Replay } from './replay';

/** The two sums behind one player's rate. */
export function tallyOf(own: Verdict[], chances: number[][]): Tally {
  return {
    play: own.reduce((sum, { play }) => sum + play, 0),
    held: own.reduce((sum, { action, seat }) => sum + chances[action - 1][seat], 0),
  };
}

/** Reviews as much of a save as still replays. `onProgress` is told how many of its actions are done. */
export function reviewOf(save: Save, onProgress?: (done: number) => void): GameReview {
  const { setup, log, game } = save.session;
  const changes = seatChangesIn(log);
  const rounds: number[] = [];
  /** By frame: how many seats had changed. */
  const changed: number[] = [];
  const replay = new Replay(save, ({ round }, frame, entries) => {
    rounds.push(round);
    changed.push((changed[frame - 1] ?? 0) + seatChangesIn(entries).length);
  });

  const { chances, fortunes, verdicts } = reviewGame(replay.opening, replay.actions, {
    sittersAt: (index) => seatsAt(setup.seats, changes, changed[index]),
    onProgress,
  });

  const byPerson = new Map<string, { name: string; seat: number; own: Verdict[] }>();
  for (const verdict of verdicts) {
    const { seat, action } = verdict;
    const name = personBefore(setup.seats, changes.slice(changed[action - 1]), seat);
    if (name === null) continue;
    const person = byPerson.get(nameKey(name)) ?? { name, seat, own: [] };
    byPerson.set(nameKey(name), person);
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
    seats: mainOccupants(setup.seats, changes, game.table.round),
    chances,
    rounds,
    fortunes,
    people: people.sort((one, other) => one.seat - other.seat),
    mistakes: verdicts.filter(isMistake).sort((one, other) => other.cost - one.cost),
    shortfall: replay.outline.shortfall,
  };
}
