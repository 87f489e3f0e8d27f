// The pastimes at the table: what the people start, what they do, and what must come back after a kill.

import { PRESETS } from '@property-tycoon/engine';
import { CHARACTERS } from '@property-tycoon/engine/computer';
import { randomBelow } from '@property-tycoon/engine/rules';
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { revealsChance } from '../../app/flow/take-back';
import { SaveLibrary } from '../../app/saves/library';
import { Replay } from '../../app/saves/replay';
import { seatFor } from '../../app/shared/players/players';
import { winsToOpen } from '../../app/shared/season/record';
import { CHALLENGES } from '../../app/shared/season/season';
import { SEAT_LEVELS } from '../../app/shared/setup';
import { pick } from '../../build/training/matches';
import { ask } from '../e2e/support/saves';
import { sensibleIntent, setupOf } from '../support/test-game';

/** One answer in so many is each of these, where it is allowed. */
const [TAKE_BACK_EVERY, SEAT_CHANGE_EVERY, FINISH_EVERY, RETIRE_EVERY] = [4, 25, 40, 8];

/** It is short, so that some kills come as a game ends. */
function someGame(random) {
  const levels = ['person', 'normal', pick(random, 'hard', 'expert'), pick(random, 'easy', 'person')];
  const rules = { ...pick(random, ...Object.values(PRESETS)), startingCash: 200, dealtDeeds: 4 };
  const setup = setupOf({
    seats: levels.slice(pick(random, 0, 0, 1)),
    rules,
    minutes: 1,
    decisionSeconds: 30,
  });
  const first = randomBelow(random, CHARACTERS.length);
  const seats = setup.seats.map((seat, index) =>
    seat.playedBy === 'person'
      ? { ...seat, startingCash: pick(random, undefined, 400) }
      : { ...seat, character: CHARACTERS[(first + index) % CHARACTERS.length] },
  );
  return { setup: { ...setup, seats }, boardId: pick(random, 'standard', 'standard', 'day-trip') };
}

function ratedGame(random, player) {
  const setup = setupOf({
    seats: ['person', pick(random, 'easy', 'normal', 'hard')],
    rules: PRESETS.classic,
  });
  return { setup: { ...setup, seats: setup.seats.with(0, seatFor(player, 'boot')) }, boardId: 'standard' };
}

function nextIntent(view, random) {
  const sensible = sensibleIntent(view);
  if (!sensible) return null;
  // A rated game counts only if it is played out with no help, so its player ends it by retiring.
  if (view.setup.seats[0].player && !view.setup.occasion) {
    const mayRetire = sensible.type === 'ACT' && view.table.decision.kind === 'roll';
    return mayRetire && randomBelow(random, RETIRE_EVERY) === 0
      ? { ...sensible, actions: [{ type: 'retire' }] }
      : sensible;
  }
  if (view.takeBack !== null && randomBelow(random, TAKE_BACK_EVERY) === 0) return { type: 'TAKE_BACK' };
  if (view.setup.occasion) return sensible;
  if (!view.table.timeUp && randomBelow(random, FINISH_EVERY) === 0) return { type: 'FINISH' };
  if (randomBelow(random, SEAT_CHANGE_EVERY) > 0) return sensible;
  const seat = randomBelow(random, view.setup.seats.length);
  const { name, playedBy: now } = view.setup.seats[seat];
  const playedBy = pick(random, ...['person', ...SEAT_LEVELS].filter((other) => other !== now));
  return { type: 'CHANGE_SEAT', seat, occupant: { name, playedBy } };
}

/** Answers for the window's people, and gives a note of all that they are shown, which it keeps up to date. */
function sitDown({ page, random, pushes, count }) {
  const seen = { log: [], view: null, unansweredTakeBacks: 0 };
  pushes.on('game:update', (update) => {
    if (!update) return;
    const { view, entries, from } = update;
    if (from < seen.log.length && view.news?.kind === 'tookBack') count('take-backs');
    seen.view = view;
    seen.log.splice(from, Infinity, ...entries);
    const intent = nextIntent(view, random);
    if (!intent) return;
    if (intent.type === 'CHANGE_SEAT') count('changes of seat');
    const undoes = Number(intent.type === 'TAKE_BACK');
    seen.unansweredTakeBacks += undoes;
    ask(page, 'game:intent', { gameId: view.id, intent }).then(
      () => (seen.unansweredTakeBacks -= undoes),
      // An answer may be on its way when the kill comes.
      () => undefined,
    );
  });
  return seen;
}

/** Carries on with the game that was killed, and says whether there was one. Throws if anything shown was lost. */
async function carryOn({ page, folder, press, until }, { view: { id }, log, unansweredTakeBacks }, seen) {
  // A take-back on its way may undo some entries, but none up to the last dice or card.
  const owed = unansweredTakeBacks > 0 ? log.slice(0, log.findLastIndex(revealsChance) + 1) : log;
  // A change of seat on its way may have been written between two entries that were shown.
  const holdsAllShown = (entries) => {
    let found = 0;
    for (const entry of entries) if (isDeepStrictEqual(entry, owed[found])) found++;
    return found === owed.length;
  };
  // Read before play goes on, which would make the same moves again and hide a loss.
  const library = new SaveLibrary(folder, {});
  const ref = library.list('autosaves').games.find((game) => game.ref.id === id)?.ref;
  const save = library.read(ref ?? { shelf: 'history', id });
  assert.ok(holdsAllShown(save.session.log), 'the save lacks what was shown');
  assert.equal(new Replay(save).outline.shortfall, null);
  if (!ref) return false;
  if ((await ask(page, 'saves:latest')).ref.id === id) await press('Continue', 'a saved game');
  else await ask(page, 'saves:open', ref);
  // Beats that were shown after the last write are played again, so the log may take a moment to catch up.
  await until(() => seen.view && seen.log.length >= owed.length);
  assert.ok(holdsAllShown(seen.log), 'the log is not what was shown');
  return true;
}

function atTheTable(what, start) {
  return async (life, before) => {
    const seen = sitDown(life);
    if (!(before && (await carryOn(life, before, seen)))) {
      await start(life);
      await life.until(() => seen.view);
      life.count(what);
    }
    return seen;
  };
}

export const game = atTheTable('games', ({ page, random }) =>
  ask(page, 'game:start', { ...someGame(random), seed: randomBelow(random, 2 ** 30) }),
);

export const rated = atTheTable('games for a rating', ({ page, random, player }) =>
  ask(page, 'game:start', { ...ratedGame(random, player), seed: null }),
);

export const challenge = atTheTable('challenges', ({ page, random, player }) =>
  ask(page, 'season:start', pick(random, ...CHALLENGES.filter((one) => winsToOpen(player, one) === 0)).id),
);
